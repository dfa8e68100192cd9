"""Rows that each draw themselves, and scroll without a cursor."""

from collections.abc import Callable, Sequence
from functools import partial

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import wrap
from brick_tui.ui.kit.chrome import scrollbar

DrawRow = Callable[[Canvas, Rect], object]


class RowsView:
    def __init__(self) -> None:
        self.first = 0

    def scroll(self, by: int) -> None:
        self.first = max(0, self.first + by)

    def draw(self, canvas: Canvas, area: Rect, rows: Sequence[DrawRow]) -> None:
        self.first = max(0, min(self.first, len(rows) - area.height))
        for index, draw_row in enumerate(rows[self.first : self.first + area.height]):
            draw_row(canvas, area.row(index))
        canvas.zone(area, scroll=self.scroll)
        scrollbar(canvas, area, self.first, area.height, len(rows))


def text_rows(text: str, width: int, ink: str = "text") -> list[DrawRow]:
    return [partial(_text_row, line, ink) for line in wrap(text, width)]


def _text_row(text: str, ink: str, canvas: Canvas, area: Rect) -> None:
    canvas.line(area, text, ink)
