"""All that moves at the table, worked out once for each scene."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from brick_tui.core.players import Player
from brick_tui.games.warriors.state import Clashed, figure_id
from brick_tui.match import Match, Step
from brick_tui.twists import Badge, twists_of
from brick_tui.ui.games.view import Scene, Staging
from brick_tui.ui.games.warriors.animation import stage_after
from brick_tui.ui.games.warriors.art.outfit import look_of
from brick_tui.ui.games.warriors.art.stage import Corner, Figure, Stage
from brick_tui.ui.games.warriors.clash import NO_HARM
from brick_tui.ui.games.warriors.squads import Squads
from brick_tui.ui.games.warriors.thrown_dice import ThrownDice, dice_after
from brick_tui.ui.widgets.badges import badges_on

_LOOK_BACK = 16  # moves: more than the longest turn


class Frame(NamedTuple):
    scene: Scene
    stage: Stage
    thrown: list[ThrownDice]
    badges: list[Badge]


class Frames:
    def __init__(self, match: Match, squads: Squads, staging: Staging) -> None:
        self._squads, self._staging = squads, staging
        self._step = lru_cache(2 * _LOOK_BACK)(match.log.step)
        self._latest: Frame | None = None

    def of(self, scene: Scene) -> Frame:
        if self._latest is None or self._latest.scene is not scene:
            moves = [(step, 1.0) for step in self._on_show(scene.shown)]
            moves += [(scene.step, scene.progress)] if scene.step else []
            stage = stage_after(self._squads, moves, scene.state)
            badges = twists_of(self._squads.engine).badges(scene.state)
            stage.scenery, stage.boss = self._staging.scenery, self._boss(badges)
            for seat, corner in enumerate(stage.corners if badges else ()):
                if stage.boss:  # partners strike it, and not each other
                    corner.tags = tuple(tag for tag in corner.tags if tag.text != NO_HARM)
                corner.squad = tuple(
                    one._replace(badges=badges_on(badges, "figure", figure_id(seat, one.number)))
                    for one in corner.squad
                )
            self._latest = Frame(scene, stage, dice_after(self._squads.engine, moves), badges)
        return self._latest

    def _on_show(self, shown: int) -> list[Step]:
        """The moves since the last blows but one, whose dice and hits can still be seen."""
        steps, clashes = list[Step](), 0
        for step in map(self._step, reversed(range(shown)[-_LOOK_BACK:])):
            clashes += any(isinstance(event, Clashed) for event in step.events)
            if clashes == 2:
                break
            steps.insert(0, step)
        return steps

    def _boss(self, badges: list[Badge]) -> Figure | None:
        counter, kit = self._staging.boss or ("", "")
        if badge := next((badge for badge in badges if badge.key == counter), None):
            name, full = badge.title, self._squads.engine.rules.counters[counter].start
            look = look_of(Player(name), 1, "green")
            return Figure(0, name, look, name, kit, badge.value, max(1, full, badge.value))
        return None


def trying_out(stage: Stage, seat: int, number: int) -> Stage:
    """With the figure that is under the cursor, if any, in the middle of the arena."""
    if not number:
        return stage
    corners = list(stage.corners)
    old = corners[seat]
    corners[seat] = Corner(old.colour, old.squad, old.purse, number)
    return replace(stage, corners=tuple(corners))
