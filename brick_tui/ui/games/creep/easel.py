"""The map painter's map, and the bricks to paint it with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase
from typing import cast

from rich.text import Text
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widgets import OptionList

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.games.creep.art.squares import Special, draw_symbol
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.picture import Picture
from brick_tui.ui.widgets.text import Columns, literal

_GUTTER = 3
_SQUARE_SIZES = ((9, 4), (7, 3), (5, 2), (4, 2), (3, 1), (2, 1))


class MapEasel(Picture):
    @dataclass
    class Touched(Message):
        x: int
        y: int

    @dataclass
    class Scrolled(Message):
        by: int

    rows: reactive[Sequence[str]] = reactive(())
    cursor = reactive((0, 0))
    specials: reactive[Mapping[str, Special]] = reactive({})
    _top_row = 0

    def draw(self, canvas: Canvas) -> None:
        if not self.rows:
            return
        area, width, height = canvas.area, len(self.rows[0]), len(self.rows)
        room = Rect(_GUTTER, 1, area.width - _GUTTER - 1, area.height - 1)
        sizes = (
            s for s in _SQUARE_SIZES if s[0] * width <= room.width and s[1] * height <= room.height
        )
        across, down = next(sizes, _SQUARE_SIZES[-1])
        grid = room.centred(across * width, down * height)
        shown, (here, line) = grid.height // down, self.cursor
        first = self._top_row = max(
            0, min(max(self._top_row, line - shown + 1), line, height - shown)
        )
        canvas.zone(area, scroll=lambda by: self.post_message(self.Scrolled(by)))
        for x in range(width):
            _label(
                canvas, grid.x + x * across + across // 2, grid.y - 1, ascii_lowercase[x], x == here
            )
        for y in range(first, first + shown):
            top = grid.y + (y - first) * down
            _label(canvas, grid.x - _GUTTER, top + (down - 1) // 2, f"{y + 1:2}", y == line)
            for x, symbol in enumerate(self.rows[y]):
                square = Rect(grid.x + x * across, top, across, down)
                draw_symbol(canvas, square, symbol, self.specials.get(symbol))
                if (x, y) == self.cursor:
                    _draw_cursor(canvas, square, symbol)
                touch = partial(self._touch, x, y)
                canvas.zone(square, touch, drag=touch)
        for is_more, y, arrow in (
            (first, grid.y, "↑"),
            (height - first - shown, grid.bottom - 1, "↓"),
        ):
            if is_more:
                canvas.text(grid.right, y, arrow, "accent_text", bold=True)

    def _touch(self, x: int, y: int) -> None:
        self.post_message(self.Touched(x, y))


def _label(canvas: Canvas, x: int, y: int, text: str, lit: bool) -> None:
    canvas.text(x, y, text, "accent_text" if lit else "dim", bold=lit)


def _draw_cursor(canvas: Canvas, square: Rect, symbol: str) -> None:
    if square.width <= 3:
        canvas.text(square.x, square.y, f"[{symbol}]"[-square.width :], "black", "accent", True)
        return
    for y in range(square.y, square.bottom):
        canvas.text(square.x, y, "[", "black", "accent", True)
        canvas.text(square.right - 1, y, "]", "black", "accent", True)


class BrushBox(Choices, can_focus=False):
    def __init__(self) -> None:
        super().__init__(one_click=False)

    def show_brushes(
        self, names: Mapping[str, str], specials: Mapping[str, Special], held: str
    ) -> None:
        def row(symbol: str) -> Columns:
            swatch = Canvas(3, 1, cast(BaseApp, self.app).skin, "panel")
            draw_symbol(swatch, swatch.area, symbol, specials.get(symbol))
            brick = Text.assemble(*((text, style or "") for text, style, _ in swatch.segments(0)))
            label = Content.from_rich_text(brick) + literal(f" {names[symbol]}")
            return Columns((label, literal(symbol, "accent_text", bold=True)))

        with self.prevent(OptionList.OptionHighlighted):
            self.show(map(row, names), list(names).index(held))
