"""How each game looks and is handled. A new game adds a folder here, and one entry below."""

from brick_tui.match import Match
from brick_tui.ui.games.base import GameView
from brick_tui.ui.games.creep.view import CreepView
from brick_tui.ui.games.warriors.view import WarriorsView
from brick_tui.ui.kit import Canvas, Rect

VIEWS: dict[str, type[GameView]] = {"creep": CreepView, "warriors": WarriorsView}


def preview(canvas: Canvas, area: Rect, match: Match) -> None:
    """A small picture of a match as it stands."""
    picture = Canvas(area.width, area.height, canvas.skin, canvas.paper_at(area.x, area.y))
    VIEWS[match.game.key].draw_preview(picture, match)
    canvas.paste(area.x, area.y, picture)
