"""Random games through the public API, beside python-chess: `python -m benchmarks.engine`."""

import argparse
import time
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median, quantiles

from benchmarks.baseline import chess_moves_per_second
from brick_tui import Match, load_ruleset
from brick_tui.rulesets.lookup import SHIPPED

Timing = Callable[[float, int], float]
"""From seconds and a seed, to moves a second."""

# A base game, its players, and the least ratio to python-chess that is promised.
BASES = (("creep", 2, 1.2), ("creep", 4, 1.2), ("warriors", 2, 4.0))
SHARE_OF_BASE, SHARE_WITH_TWISTS = 0.5, 0.33  # the least for any other bundled ruleset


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


def compare(
    label: str, ours: Timing, baseline: Timing, against: str, options: argparse.Namespace
) -> float:
    """Print and give the median ratio. Short timings take turns, so drift slows both alike."""
    seconds, seeds = options.seconds, range(options.rounds)
    pairs = [(ours(seconds, seed), baseline(seconds, seed)) for seed in seeds]
    ratios = [one / other for one, other in pairs]
    low, middle, high = quantiles(ratios)
    spread = f"{middle:.2f}x {against} ({low:.2f} to {high:.2f})"
    print(f"{label:32} {median(one for one, _ in pairs):8,.0f}  {spread}", flush=True)
    return middle


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=51, help="timings of each case")
    parser.add_argument("--seconds", type=float, default=0.1, help="the length of one timing")
    options = parser.parse_args()
    print(f"{'ruleset, players':32}  moves/s  ratio: median (quartiles)")
    missed = []
    for name, seats, least in BASES:
        label, ours = f"{name}, {seats}", partial(moves_per_second, name, seats)
        if compare(label, ours, chess_moves_per_second, "python-chess", options) < least:
            missed.append(f"{label} is under {least}x python-chess")
    for name in SHIPPED:
        rules = load_ruleset(name)
        if name != rules.game:
            ours = partial(moves_per_second, name, rules.seats[-1])
            base = partial(moves_per_second, rules.game, 2)
            least = SHARE_WITH_TWISTS if rules.twisted else SHARE_OF_BASE
            if compare(f"{name}, {rules.seats[-1]}", ours, base, rules.game, options) < least:
                missed.append(f"{name} is under {least}x {rules.game}")
    print(*missed, sep="\n")
    return int(bool(missed))


if __name__ == "__main__":
    raise SystemExit(main())
