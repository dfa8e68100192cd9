"""The map painter's two pictures: the map, and the bricks to paint it with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from string import ascii_lowercase

from textual.message import Message

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect, window
from brick_tui.ui.art.panels import panel
from brick_tui.ui.games.creep.art.squares import Special, draw_symbol
from brick_tui.ui.widgets.form import stepped
from brick_tui.ui.widgets.picture import Picture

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

    rows: Sequence[str] = ()
    cursor = 0, 0
    specials: Mapping[str, Special] | None = None
    _top_row = 0

    def show(
        self, rows: Sequence[str], cursor: tuple[int, int], specials: Mapping[str, Special]
    ) -> None:
        self.rows, self.cursor, self.specials = rows, cursor, specials
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self.specials is None:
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


class BrushBox(Picture):
    DEFAULT_CSS = "BrushBox { width: 22; }"

    @dataclass
    class Picked(Message):
        symbol: str

    @dataclass
    class Resized(Message):
        across: int
        down: int

    brushes: Sequence[tuple[str, str, Special | None]] = ()
    """Each one's symbol, name and look."""
    brush = ""
    map_size = 0, 0

    def show(
        self, brushes: Sequence[tuple[str, str, Special | None]], brush: str, size: tuple[int, int]
    ) -> None:
        self.brushes, self.brush, self.map_size = brushes, brush, size
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if not self.brushes:
            return
        bricks, rest = canvas.area.split_y(min(len(self.brushes) + 1, canvas.area.height - 3))
        inside = panel(canvas, bricks, "Bricks", note="key")
        symbols = [symbol for symbol, _, _ in self.brushes]
        first = window(len(symbols), symbols.index(self.brush), inside.height).start
        canvas.zone(bricks, scroll=lambda by: self._pick(stepped(symbols, self.brush, by)))
        for index, (symbol, name, special) in enumerate(self.brushes[first:][: inside.height]):
            row, is_held = inside.row(index), symbol == self.brush
            ink = "black" if is_held else "text"
            if is_held:
                canvas.fill(row.inset(-1), "accent")
                canvas.text(row.x - 1, row.y, "›", ink, bold=True)
            draw_symbol(canvas, Rect(row.x + 1, row.y, 3, 1), symbol, special)
            canvas.line(Rect(row.x + 5, row.y, row.width - 7, 1), name, ink)
            canvas.line(row, symbol, ink if is_held else "accent_text", bold=True, align="right")
            canvas.zone(row, partial(self._pick, symbol))
        self._draw_size(canvas, panel(canvas, rest.row(0, 3), "Size"))

    def _draw_size(self, canvas: Canvas, area: Rect) -> None:
        for index, (name, less, more) in enumerate((("Width", "[", "]"), ("Height", "-", "+"))):
            row = area.row(index)
            canvas.line(row, f"{name:13}{self.map_size[index]:2}")
            for by, label, x in ((-1, less, row.x + 9), (1, more, row.x + 16)):
                canvas.text(x, row.y, f" {label} ", "accent_text", "raised", True)
                canvas.zone(Rect(x, row.y, 3, 1), partial(self._grow, by * (not index), by * index))

    def _pick(self, symbol: str) -> None:
        self.post_message(self.Picked(symbol))

    def _grow(self, across: int, down: int) -> None:
        self.post_message(self.Resized(across, down))
