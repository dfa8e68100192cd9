"""A board or a house in one picture, for screens other than the table."""

from typing import Any, cast

from brick_tui.games.creep.engine import CreepEngine
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.games.creep.art.emblem import draw_emblem
from brick_tui.ui.games.creep.art.houses import STYLES, house
from brick_tui.ui.games.creep.baseplate import Baseplate, Lights
from brick_tui.ui.games.creep.board import draw_labels, place_board
from brick_tui.ui.games.pictures import GamePictures


class CreepPictures(GamePictures):
    house_styles = tuple(STYLES)

    def draw_preview(self, canvas: Canvas, match: Match, state: Any) -> None:
        plate = Baseplate(cast(CreepEngine, match.engine), match.players)
        centre = plate.board.square(plate.board.width // 2, plate.board.height // 2)
        place = place_board(canvas.area, plate.grid, centre)
        picture = Canvas(*place.size, canvas.skin)
        plate.draw(picture, state, Lights())
        canvas.paste(place.x, place.y, picture)
        draw_labels(canvas, place, plate.grid)

    def draw_winner(self, canvas: Canvas, area: Rect, match: Match, seat: int) -> None:
        draw_emblem(canvas, area, seat_colours(match.players)[seat], match.players[seat].house)

    def draw_house(self, canvas: Canvas, area: Rect, colour: str, style: str) -> None:
        paper = canvas.paper_at(area.x, area.y)
        canvas.paste(area.x, area.y, house(canvas.skin, *area[2:], 12, colour, paper, style))


PICTURES = CreepPictures()
