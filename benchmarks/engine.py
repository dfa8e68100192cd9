"""Random games through the public API, beside python-chess: `python -m benchmarks.engine`."""

import argparse
import time
from random import Random
from statistics import median

from benchmarks.baseline import chess_moves_per_second
from brick_tui import Match, load_ruleset

# The ruleset, its players, and the least ratio to python-chess that is promised.
CASES = (
    ("creep", 2, 1.0),
    ("creep", 4, 1.0),
    ("warriors", 2, 3.0),
    ("warriors-long", 2, 3.0),
)


def moves_per_second(ruleset: str, seats: int, seconds: float, seed: int) -> float:
    """Random moves a second of CPU time, in whole games, their set-up included."""
    rules = load_ruleset(ruleset)
    players = [f"Player {seat + 1}" for seat in range(seats)]
    random = Random(seed)
    moves = 0
    started = time.process_time()
    while (spent := time.process_time() - started) < seconds or not moves:
        match = Match.new(rules, players, seed=random.getrandbits(128))
        while match.outcome is None:
            match.play(random.choice(match.legal_moves()))
        moves += len(match.history)
    return moves / spent


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5, help="timings of each case")
    parser.add_argument("--seconds", type=float, default=1.0, help="the length of one timing")
    options = parser.parse_args()
    print(f"{'ruleset':14} players  moves/s  chess/s  ratio (median, range)  target")
    missed = False
    for ruleset, seats, target in CASES:
        # Each timing has its baseline right beside it, so that both meet the same machine.
        pairs = [
            (
                moves_per_second(ruleset, seats, options.seconds, seed),
                chess_moves_per_second(options.seconds, seed),
            )
            for seed in range(options.rounds)
        ]
        ratios = [ours / chess for ours, chess in pairs]
        ours, chess = (median(column) for column in zip(*pairs, strict=True))
        missed |= median(ratios) < target
        spread = f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"
        print(f"{ruleset:14} {seats:7} {ours:8,.0f} {chess:8,.0f}  {spread:22} {target:.0f}x")
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
