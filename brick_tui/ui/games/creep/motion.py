"""Creepers that walk and explode: how long each move takes, and each of its frames."""

from collections.abc import Sequence
from typing import NamedTuple

from brick_tui.games.creep.state import Attacked, Blasted, Summoned, Walked
from brick_tui.match import Match, Step
from brick_tui.ui.art.effects import draw_explosion, draw_flying_bricks, middle_of
from brick_tui.ui.art.sprites import phase
from brick_tui.ui.art.squares import draw_creeper
from brick_tui.ui.games.base import Scene
from brick_tui.ui.games.creep.board import BoardPicture
from brick_tui.ui.kit import SEAT_COLOURS, Canvas

DIE_LANDS, BLAST_ENDS = 0.3, 0.6
_PAUSE_FOR_OTHERS = 0.35  # to see where a bot is going, before it goes


def duration(step: Step, by_bot: bool) -> float:
    pause = _PAUSE_FOR_OTHERS if by_bot else 0
    for event in step.events:
        if isinstance(event, Walked | Attacked):
            return min(1.5, 0.13 * len(event.path)) + pause
        if isinstance(event, Blasted):
            return 1.9
        if isinstance(event, Summoned):
            return 0.3 + pause
    return 0.6 + pause


class Motion(NamedTuple):
    """The moving parts of one frame."""

    creepers: int
    """Those that stand still."""
    blocks: Sequence[int]
    path: Sequence[int] = ()
    walked: float = 0.0
    """Steps taken along the path."""
    summoned: int = -1
    blast: Blasted | None = None
    fizzing: bool = False

    @property
    def focus(self) -> int:
        return self.path[round(self.walked)] if self.path else self.summoned


def motion_of(match: Match, scene: Scene) -> Motion:
    state, progress = scene.state, scene.progress
    still = Motion(state.creepers, state.blocks)
    if state.blast and scene.shown:
        for event in match.log.step(scene.shown - 1).events:
            if isinstance(event, Attacked):  # it waits at the door until its die is rolled
                still = still._replace(path=event.path, walked=len(event.path) - 2, fizzing=True)
    for event in scene.step.events if scene.step else ():
        if isinstance(event, Walked | Attacked):
            steps = len(event.path) - 1 - isinstance(event, Attacked)
            others = state.creepers ^ 1 << event.path[0]
            return Motion(others, state.blocks, event.path, steps * phase(progress, 0.15, 0.85))
        if isinstance(event, Summoned):
            return still._replace(summoned=event.square)
        if isinstance(event, Blasted):
            blocks = list(state.blocks)
            blocks[event.victim] -= round(event.destroyed * phase(progress, 0.4, 0.7))
            blocks[event.seat] += round(event.stolen * phase(progress, 0.75, 1))
            return still._replace(blocks=blocks, blast=event)
    return still


def draw_motion(canvas: Canvas, picture: BoardPicture, motion: Motion, progress: float) -> None:
    if motion.summoned >= 0:
        place = picture.square_cells(motion.summoned)
        draw_creeper(canvas, place, drop=-round(2 * place.height * (1 - phase(progress, 0, 0.5))))
    if motion.path and not (motion.blast and progress > DIE_LANDS):
        taken, part = divmod(motion.walked, 1)
        here = picture.square_cells(motion.path[int(taken)])
        there = picture.square_cells(motion.path[min(int(taken) + 1, len(motion.path) - 1)])
        place = here._replace(x=here.x + round((there.x - here.x) * part))
        draw_creeper(canvas, place, round(2 * (there.y - here.y) * part), motion.fizzing)
    if blast := motion.blast:
        letters = picture.engine.letters
        target = middle_of(picture.house_cells(letters[blast.victim]))
        radius = picture.cell[0] + 2 if blast.destroyed else 2
        draw_explosion(canvas, target, radius, phase(progress, DIE_LANDS, BLAST_ENDS))
        home = middle_of(picture.house_cells(letters[blast.seat])) if blast.stolen else None
        colour = SEAT_COLOURS[blast.victim]
        draw_flying_bricks(canvas, target, home, blast.destroyed, colour, phase(progress, 0.45, 1))
