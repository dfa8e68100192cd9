"""Each bot against the one below it: `python -m benchmarks.ladder` rewrites its page."""

import argparse
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any

from brick_tui.bots import levels
from brick_tui.core.engine import Engine
from brick_tui.core.game import Strategy
from brick_tui.games import GAMES
from brick_tui.lab.playout import Playout
from brick_tui.lab.pool import cores
from brick_tui.lab.statistics import Estimate, Sums
from brick_tui.lab.trial import MAX_TURNS
from scripts.doc_tables import rewrite_table, simulate
from tests.games.creep_random_rules import creep_mix
from tests.games.warriors_random_rules import warriors_mix

# The ruleset, the two bots, and the games.
BUNDLED = (
    ("creep", "normal", "random", 2000),
    ("creep", "normal", "easy", 2000),
    ("creep", "hard", "normal", 20_000),
    ("creep-rounds", "hard", "normal", 1000),
    ("creep-unfair", "hard", "normal", 1000),
    ("warriors", "normal", "random", 2000),
    ("warriors", "normal", "easy", 2000),
    ("warriors", "hard", "normal", 500),
    ("warriors-long", "hard", "normal", 200),
    ("warriors-champions", "hard", "normal", 1000),
)
# The game, the two bots, the mixes of options, and the least share that the first bot must win.
MIXED = (
    ("creep", "normal", "random", 300, 0.65),
    ("creep", "hard", "normal", 300, 0.53),
    ("warriors", "normal", "random", 500, 0.65),
    ("warriors", "hard", "normal", 200, 0.53),
)
MIXES = {"creep": creep_mix, "warriors": warriors_mix}
HEADINGS = ("Rules", "A", "B", "Games", "A wins", "95% interval")


def cells(rules: str, one: str, two: str, wins: Estimate) -> list[str]:
    interval = f"{wins.low:.1%} to {wins.high:.1%}"
    return [rules, one, two, f"{wins.games:,}", f"{wins.value:.1%}", interval]


def bundled_rows() -> Iterator[list[str]]:
    for ruleset, one, two, games in BUNDLED:
        wins = simulate(ruleset, [one, two], games).players[0].estimate
        yield cells(f"`{ruleset}`", one, two, wins)


def half_wins(engine: Engine[Any], bots: Sequence[Strategy], seed: int, most_turns: int) -> int:
    """Those of the first bot, from each seat on the same dice. Unfinished is a loss."""
    halves = 0
    for seat, seated in enumerate((bots, bots[::-1])):
        playout = Playout(engine, seated, seed, most_turns)
        playout.play()
        if playout.outcome:
            halves += 1 if len(playout.winners) != 1 else 2 * (seat in playout.winners)
    return halves


def play_mix(game: str, one: str, two: str, seed: int) -> int:
    engine = GAMES[game].engine(MIXES[game](Random(seed)), 2, seed % 2, True)
    return half_wins(engine, (levels(game)[one], levels(game)[two]), seed, MAX_TURNS)


def mixed_wins(game: str, one: str, two: str, mixes: int, jobs: int) -> Estimate:
    sums = Sums()
    with ProcessPoolExecutor(jobs) as pool:
        for seed, halves in enumerate(pool.map(partial(play_mix, game, one, two), range(mixes))):
            sums.add(seed, halves, whole=4, games=2)
    return sums.share_of_sets(2)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=["bundled", "mixes"], help="one of the two tables")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes for the mixes")
    options = parser.parse_args()
    if options.only != "mixes":
        rewrite_table("reference/bots.md", "ladder", HEADINGS, bundled_rows())
    rows, missed = [], False
    if options.only != "bundled":
        for game, one, two, mixes, least in MIXED:
            wins = mixed_wins(game, one, two, mixes, options.jobs)
            rows.append(cells(f"{mixes} mixes of `{game}`", one, two, wins))
            missed |= wins.value < least
        rewrite_table("reference/bots.md", "mixes", HEADINGS, rows)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
