"""How each game looks and is handled. A new game adds a folder here, and one entry below."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, NamedTuple

from brick_tui.core.players import Look
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.games.creep.art import emblem as creep_emblem
from brick_tui.ui.games.warriors.art import emblem as warriors_emblem

if TYPE_CHECKING:
    from brick_tui.match import Match
    from brick_tui.ui.games.rules_art import RulesArt
    from brick_tui.ui.games.view import GameView


class GameUi(NamedTuple):
    draw_emblem: Callable[[Canvas, Rect, str], None]
    """The game's own picture in a brick colour, at least 13 by 7."""
    view: Callable[[], "type[GameView]"]
    """Loaded when asked for, so that the menu does not wait for the engines."""
    rules_art: Callable[[], "RulesArt"]


def _creep() -> "type[GameView]":
    from brick_tui.ui.games.creep.view import CreepView

    return CreepView


def _warriors() -> "type[GameView]":
    from brick_tui.ui.games.warriors.view import WarriorsView

    return WarriorsView


def _creep_rules() -> "RulesArt":
    from brick_tui.ui.games.creep.rules_art import ART

    return ART


def _warriors_rules() -> "RulesArt":
    from brick_tui.ui.games.warriors.rules_art import ART

    return ART


GAME_UIS = {
    "creep": GameUi(creep_emblem.draw_emblem, _creep, _creep_rules),
    "warriors": GameUi(warriors_emblem.draw_emblem, _warriors, _warriors_rules),
}


def view_of(game: str) -> "type[GameView]":
    return GAME_UIS[game].view()


def preview(canvas: Canvas, area: Rect, match: "Match", state: Any = None) -> None:
    """A small picture of a match as it stands, or in one of its earlier states."""
    picture = Canvas(area.width, area.height, canvas.skin, canvas.paper_at(area.x, area.y))
    view_of(match.game.key).draw_preview(picture, match, state or match.state)
    canvas.paste(area.x, area.y, picture)


def draw_face(canvas: Canvas, area: Rect, look: Look) -> None:
    """In the art of the first game that has figures."""
    next(view for view in map(view_of, GAME_UIS) if view.has_figures).draw_face(canvas, area, look)
