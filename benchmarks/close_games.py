"""`creep-fair` and `warriors-comeback` under hard bots, in as many games as the argument says."""

import sys
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from brick_tui.core.game import Strategy
from brick_tui.games.warriors.state import DECLARE, STRIKE
from brick_tui.lab.trial import CHOICES, Trial, plan_trials
from brick_tui.rulesets import load_ruleset
from scripts.doc_tables import played

GAMES = 1000
KEYS = ("first_wins", "comebacks", "choices", "ties")


def throwing_the_first_battle(bot: Strategy) -> Strategy:
    """It spends nothing in that battle, and then plays its best."""
    return partial(_throw, bot)


def _throw(bot: Strategy, engine: Any, state: Any, random: Random) -> str:
    return STRIKE if (state.battle, state.awaiting) == (1, DECLARE) else bot(engine, state, random)


def hard_trial(name: str, games: int) -> Trial:
    (trial,) = plan_trials([(name, load_ruleset(name))], ["bot:hard"] * 2, games, seed=1)
    return replace(trial, extras=frozenset([CHOICES]))


def main(games: int) -> None:
    for name in ("creep-fair", "warriors-comeback"):
        report = played(trial := hard_trial(name, games))
        print(f"{name}, {games:,} games: a median of {report.median} turns")
        for measure in map(report.measures.__getitem__, KEYS):
            print(f"  {measure.key:<11}{measure.show():>6}  ({measure.interval})", flush=True)
    hard = trial.bots[0]
    wins = played(
        replace(trial, games=games // 2, bots=(throwing_the_first_battle(hard), hard))
    ).players[0]
    print(f"  throwing the first battle wins {wins.show()}  ({wins.interval})")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else GAMES)
