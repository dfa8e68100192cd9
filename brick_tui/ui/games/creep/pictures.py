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
from brick_tui.ui.games.creep.board import LABEL_WIDTH, draw_labels
from brick_tui.ui.games.creep.grid import cell_size
from brick_tui.ui.games.pictures import GamePictures


class CreepPictures(GamePictures):
    house_styles = tuple(STYLES)

    def draw_preview(self, canvas: Canvas, match: Match, state: Any) -> None:
        plate = Baseplate(cast(CreepEngine, match.engine), match.players)
        board, (_, _, width, height) = plate.board, canvas.area
        labelled = cell_size(board, width, height) == cell_size(board, width - 2, height - 1)
        labelled = labelled and board.height < height and 2 * board.width + 2 <= width
        margin = LABEL_WIDTH * labelled
        centre = board.square(board.width // 2, board.height // 2)
        size = plate.grid.fit(width - margin, height - labelled, centre)
        picture = Canvas(size.width, size.height, canvas.skin)
        plate.draw(picture, state, Lights())
        x, y, _, _ = canvas.area.centred(size.width + margin, size.height + labelled)
        canvas.paste(x + margin, y + labelled, picture)
        if labelled:
            draw_labels(canvas, size._replace(x=x + margin, y=y + 1), plate.grid)

    def draw_winner(self, canvas: Canvas, area: Rect, match: Match, seat: int) -> None:
        draw_emblem(canvas, area, seat_colours(match.players)[seat], match.players[seat].house)

    def draw_house(self, canvas: Canvas, area: Rect, colour: str, style: str) -> None:
        paper = canvas.paper_at(area.x, area.y)
        canvas.paste(area.x, area.y, house(canvas.skin, *area[2:], 12, colour, paper, style))


PICTURES = CreepPictures()
