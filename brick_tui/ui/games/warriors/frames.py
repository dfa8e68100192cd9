"""All that moves at the table, worked out once for each scene."""

from dataclasses import replace
from typing import NamedTuple

from brick_tui.match import Match
from brick_tui.ui.games.view import Scene
from brick_tui.ui.games.warriors.animation import stage_after
from brick_tui.ui.games.warriors.art.stage import Corner, Stage
from brick_tui.ui.games.warriors.cast import Cast
from brick_tui.ui.games.warriors.hands import Hand, hands_after

_LOOK_BACK = 16  # moves: more than the longest turn, whose dice and hits stay on show


class Frame(NamedTuple):
    scene: Scene
    stage: Stage
    hands: list[Hand]


def frame_of(match: Match, cast: Cast, scene: Scene) -> Frame:
    steps = match.log.steps(max(0, scene.shown - _LOOK_BACK), scene.shown)
    moves = [(step, 1.0) for step in steps]
    moves += [(scene.step, scene.progress)] if scene.step else []
    return Frame(scene, stage_after(cast, moves, scene.state), hands_after(cast.engine, moves))


def trying_out(stage: Stage, seat: int, number: int) -> Stage:
    """With the figure that is under the cursor, if any, in the middle of the arena."""
    if not number:
        return stage
    corners = list(stage.corners)
    old = corners[seat]
    corners[seat] = Corner(old.colour, old.squad, old.purse, number)
    return replace(stage, corners=tuple(corners))
