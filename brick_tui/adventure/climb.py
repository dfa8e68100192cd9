"""How hard each stage is: the share of games that each level of bot wins from the player's seat."""

from collections.abc import Callable
from typing import NamedTuple

from brick_tui.adventure.stages import SEAT, Adventure, Stage
from brick_tui.bots.rivals import strategy_for
from brick_tui.lab.glance import glance_at
from brick_tui.lab.playout import derive_seed
from brick_tui.lab.pool import run_trials
from brick_tui.lab.report import Report, summarise
from brick_tui.lab.trial import CHOICES, USUAL_BOT, Trial

LEVELS = ("easy", "normal", "hard")


class Climb(NamedTuple):
    stage: Stage
    wins: dict[str, float]
    minutes: float


def measure(
    adventure: Adventure, games: int, seed: int, jobs: int, progress: Callable[[float], None]
) -> list[Climb]:
    trials = [
        _trial(stage, level, games, derive_seed(seed, "stage", number))
        for number, stage in enumerate(adventure.stages)
        for level in LEVELS
    ]
    reports = iter(map(summarise, trials, run_trials(trials, jobs, progress)))
    return [_climb(stage, dict(zip(LEVELS, reports, strict=False))) for stage in adventure.stages]


def _trial(stage: Stage, level: str, games: int, seed: int) -> Trial:
    game = stage.rules.game
    others = [strategy_for(game, player.bot or "", player.rival) for player in stage.opponents]
    names = (level, *(player.name for player in stage.opponents))
    extras = frozenset([CHOICES] if level == USUAL_BOT else [])
    bots = (strategy_for(game, level), *others)
    return Trial(
        stage.name, stage.rules, names, bots, games, seed, first=stage.first, extras=extras
    )


def _climb(stage: Stage, reports: dict[str, Report]) -> Climb:
    wins = {level: report.wins_of(SEAT).estimate.value for level, report in reports.items()}
    return Climb(stage, wins, glance_at(reports[USUAL_BOT]).minutes)
