"""How each game looks and is handled. A new game adds a folder here, and one entry below.

All but a game's emblem is imported when asked for, so that the menu does not wait for the engines.
"""

from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any, NamedTuple

from brick_tui.core.players import Look
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.games.creep.art import emblem as creep_emblem
from brick_tui.ui.games.warriors.art import emblem as warriors_emblem

if TYPE_CHECKING:
    from brick_tui.match import Match
    from brick_tui.ui.games.pictures import GamePictures, NewPart
    from brick_tui.ui.games.rules_art import RulesArt
    from brick_tui.ui.games.setup import GameSetup


class GameUi(NamedTuple):
    draw_emblem: Callable[[Canvas, Rect, str], None]
    """The game's own picture in a brick colour, at least 13 by 7."""
    view: Callable[[], Any]
    """Its subclass of `GameView`."""
    setup: Callable[[], "GameSetup"]
    pictures: Callable[[], "GamePictures"]
    rules_art: Callable[[], "RulesArt"]


def _in_folder(folder: str, view: str, draw_emblem: Callable[[Canvas, Rect, str], None]) -> GameUi:
    names = (f"view:{view}", "setup:SETUP", "pictures:PICTURES", "rules_art:ART")
    return GameUi(draw_emblem, *(partial(resolve_name, f"{__name__}.{folder}.{n}") for n in names))


GAME_UIS = {
    "creep": _in_folder("creep", "CreepView", creep_emblem.draw_emblem),
    "warriors": _in_folder("warriors", "WarriorsView", warriors_emblem.draw_emblem),
}


def setup_of(game: str) -> "GameSetup":
    return GAME_UIS[game].setup()


def pictures_of(game: str) -> "GamePictures":
    return GAME_UIS[game].pictures()


def preview(canvas: Canvas, area: Rect, match: "Match", state: Any = None) -> None:
    """A small picture of a match as it stands, or in one of its earlier states."""
    picture = Canvas(area.width, area.height, canvas.skin, canvas.paper_at(area.x, area.y))
    pictures_of(match.game.key).draw_preview(picture, match, state or match.state)
    canvas.paste(area.x, area.y, picture)


def draw_face(canvas: Canvas, area: Rect, look: Look) -> None:
    """In the art of the first game that has figures."""
    next(art for art in map(pictures_of, GAME_UIS) if art.has_figures).draw_face(canvas, area, look)


def new_parts(stars_before: int, stars: int) -> list["NewPart"]:
    return [part for game in GAME_UIS for part in pictures_of(game).new_parts(stars_before, stars)]
