"""The bots' strength and speed under twists: `python -m benchmarks.twist_bots`."""

import argparse
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from random import Random
from statistics import median
from typing import Any

from benchmarks.ladder import HEADINGS, cells, half_wins
from brick_tui import load_ruleset
from brick_tui.bots import levels, plays_together
from brick_tui.core.game import Strategy
from brick_tui.games import GAMES
from brick_tui.lab.playout import Playout
from brick_tui.lab.pool import cores
from brick_tui.lab.statistics import Sums
from brick_tui.rulesets import gallery
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.lookup import SHIPPED
from brick_tui.storage.home import find_home
from scripts.doc_tables import rewrite_table
from tests.twists.random_twists import with_random_twists

# The two bots, and the least share that the first must win.
PAIRS = (("normal", "random", 0.65), ("hard", "normal", 0.53))
BASES = ("creep", "warriors-quick")
MOST_TURNS = 150
LONGEST_THOUGHT = 1.0  # seconds
MOST_TIMES_BASE = 10


def gallery_mix(base: str, seed: int) -> Any:
    """Two to four of the gallery's twists."""
    random, draft = Random(seed), Draft.new(find_home(), base, "Mix")
    ideas = [i for i in gallery.ideas_of(draft.game) if "twists" in " ".join(i.values)]
    for idea in random.sample(ideas, random.randint(2, 4)):
        gallery.switch(draft, idea)
    return draft.rules


def generated_mix(base: str, seed: int) -> Any:
    """Words put together at random, as long as random players can finish a game."""
    random, rules = Random(seed), load_ruleset(base)
    game = GAMES[rules.game]
    while True:
        mix = with_random_twists(random, rules)
        if not any(game.problems(mix)):
            engine = game.engine(mix, 2, 0, True)
            tried = [Playout(engine, [levels(game.key)["random"]] * 2, n, 400) for n in range(4)]
            if all(one.play() and one.outcome and one.turns[2:] for one in tried):
                return mix


MIXES = {"gallery": gallery_mix, "generated": generated_mix}


def play_mix(kind: str, base: str, one: str, two: str, seed: int) -> tuple[int, float]:
    """The first bot's half-wins from both seats, and its longest thought, practice included."""
    rules, longest = MIXES[kind](base, seed), 0.0
    engine, bots = GAMES[rules.game].engine(rules, 2, seed % 2, True), levels(rules.game)

    def timed(strategy: Strategy, *asked: Any) -> str:
        nonlocal longest
        started = time.process_time()
        move = strategy(*asked)
        longest = max(longest, time.process_time() - started)
        return move

    pair = partial(timed, bots[one]), partial(timed, bots[two])
    return half_wins(engine, pair, seed, MOST_TURNS), longest


def seconds_a_move(name: str, seed: int) -> float:
    rules = load_ruleset(name)
    engine = GAMES[rules.game].engine(rules, rules.seats[0], 0, True)
    plays_together(engine)  # practice is paid for once, however many games follow
    games = [
        Playout(engine, [levels(rules.game)["normal"]] * engine.seats, seed * 5 + n, 2000)
        for n in range(5)
    ]
    started = time.process_time()
    for game in games:
        game.play()
    return (time.process_time() - started) / sum(game.moves for game in games)


def speeds() -> Iterator[tuple[str, float]]:
    """For each bundled ruleset with twists, the time of a move over that in its base game."""
    for name in SHIPPED:
        if (rules := load_ruleset(name)).twisted:
            yield (
                name,
                median(seconds_a_move(name, n) / seconds_a_move(rules.game, n) for n in range(11)),
            )


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mixes", type=int, default=250, help="for each game and pair of bots")
    parser.add_argument("--jobs", type=int, default=cores(), help="processes for the mixes")
    parser.add_argument("--only", choices=["speed", "strength"], help="one of the two measures")
    options, missed, rows = parser.parse_args(), False, []
    for name, times in speeds() if options.only != "strength" else ():
        print(f"{name}: a move between normal bots takes {times:.1f}x the base game's", flush=True)
        missed |= times > MOST_TIMES_BASE
    if options.only == "speed":
        return int(missed)
    with ProcessPoolExecutor(options.jobs) as pool:
        for kind, base in product(MIXES, BASES):
            for one, two, least in PAIRS:
                results = list(
                    pool.map(partial(play_mix, kind, base, one, two), range(options.mixes))
                )
                sums, longest = Sums(), max(seconds for _, seconds in results)
                for seed, (halves, _) in enumerate(results):
                    sums.add(seed, halves, whole=4, games=2)
                wins = sums.share_of_sets(2)
                rows.append(cells(f"{options.mixes} {kind} mixes on `{base}`", one, two, wins))
                print(*rows[-1], f"longest thought {longest:.2f} s", flush=True)
                missed |= wins.value < least or longest > LONGEST_THOUGHT
    rewrite_table("reference/bots.md", "twists", HEADINGS, rows)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
