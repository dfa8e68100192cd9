"""How hard each stage is: the share of games that each level of bot wins in the people's seats."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from brick_tui.adventure.stages import Stage
from brick_tui.bots.rivals import strategy_for
from brick_tui.core.players import BOT_LEVELS
from brick_tui.lab.glance import glance_at
from brick_tui.lab.playout import derive_seed
from brick_tui.lab.pool import run_trials
from brick_tui.lab.report import summarise
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import CHOICES, USUAL_BOT, Trial


class Climb(NamedTuple):
    stage: Stage
    wins: dict[str, float]
    minutes: float


def measure(
    stages: Sequence[Stage], games: int, seed: int, jobs: int, progress: Callable[[float], None]
) -> list[Climb]:
    trials: dict[tuple[int, str], Trial] = {
        (index, level): _trial(stage, level, games, derive_seed(seed, "stage", stage.number - 1))
        for index, stage in enumerate(stages)
        for level in BOT_LEVELS
    }
    tallies = dict(zip(trials, run_trials(list(trials.values()), jobs, progress), strict=True))
    return [
        Climb(
            stage,
            {level: _share_won(stage, tallies[index, level]) for level in BOT_LEVELS},
            glance_at(summarise(trials[index, USUAL_BOT], tallies[index, USUAL_BOT])).minutes,
        )
        for index, stage in enumerate(stages)
    ]


def _trial(stage: Stage, level: str, games: int, seed: int) -> Trial:
    game = stage.rules.game
    others = [strategy_for(game, player.bot or "", player.rival) for player in stage.opponents]
    names = (*[level] * stage.people, *(player.name for player in stage.opponents))
    bots = (*[strategy_for(game, level)] * stage.people, *others)
    extras = frozenset([CHOICES] if level == USUAL_BOT else [])
    return Trial(
        stage.name, stage.rules, names, bots, games, seed, first=stage.first, extras=extras
    )


def _share_won(stage: Stage, tally: Tally) -> float:
    won = sum(games for winners, games in tally.endings.items() if stage.are_winners(winners))
    return (won + tally.won_together) / tally.games
