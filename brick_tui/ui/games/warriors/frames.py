"""All that moves at the table, worked out once for each scene."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from brick_tui.match import Match
from brick_tui.ui.games.view import Scene, Staging
from brick_tui.ui.games.warriors.animation import stage_after
from brick_tui.ui.games.warriors.art.stage import Corner, Stage
from brick_tui.ui.games.warriors.squads import Squads
from brick_tui.ui.games.warriors.thrown_dice import ThrownDice, dice_after

_LOOK_BACK = 16  # moves: more than the longest turn, whose dice and hits stay on show


class Frame(NamedTuple):
    scene: Scene
    stage: Stage
    thrown: list[ThrownDice]


class Frames:
    def __init__(self, match: Match, squads: Squads, staging: Staging) -> None:
        self._squads, self._staging = squads, staging
        self._step = lru_cache(2 * _LOOK_BACK)(match.log.step)
        self._latest: Frame | None = None

    def of(self, scene: Scene) -> Frame:
        if self._latest is None or self._latest.scene is not scene:
            moves = [(self._step(at), 1.0) for at in range(scene.shown)[-_LOOK_BACK:]]
            moves += [(scene.step, scene.progress)] if scene.step else []
            stage = stage_after(self._squads, moves, scene.state)
            stage.scenery = self._staging.scenery
            self._latest = Frame(scene, stage, dice_after(self._squads.engine, moves))
        return self._latest


def trying_out(stage: Stage, seat: int, number: int) -> Stage:
    """With the figure that is under the cursor, if any, in the middle of the arena."""
    if not number:
        return stage
    corners = list(stage.corners)
    old = corners[seat]
    corners[seat] = Corner(old.colour, old.squad, old.purse, number)
    return replace(stage, corners=tuple(corners))
