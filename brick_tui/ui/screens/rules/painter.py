"""The map painter."""

from functools import partial
from string import ascii_lowercase

from brick_tui.games.creep.board import GROUND, MAX_SIDE, WALL
from brick_tui.games.creep.settings import SYMBOLS
from brick_tui.rulesets.draft import Draft
from brick_tui.rulesets.outline import Setting
from brick_tui.ui.games.creep.art.squares import draw_symbol
from brick_tui.ui.kit import (
    Canvas,
    Key,
    Message,
    Page,
    Rect,
    frame,
    message_line,
    panel,
    scrollbar,
    soft,
)
from brick_tui.ui.screens.rules.explanation import draw_verdict

TOOLS_WIDTH = 21
GUTTER = 3
MAX_UNDO = 1000
SQUARE_SIZES = ((8, 4), (6, 3), (4, 2), (2, 1))

_BRUSH_NAMES = SYMBOLS | {"s": "spawn", "S": "creeper"}


class PainterScreen(Page):
    def __init__(self, draft: Draft, setting: Setting) -> None:
        self.draft = draft
        self.key = setting.key
        rows = draft.values[self.key].split()
        self.width, self.height = len(rows[0]), len(rows)
        # The sheet is always full size, so that shrinking and growing again loses nothing.
        rows += [""] * (MAX_SIDE - len(rows))
        self.sheet: tuple[str, ...] = tuple(row.ljust(MAX_SIDE, GROUND) for row in rows)
        self.x = self.y = self.top = 0
        self.brush = WALL
        self._undo: list[tuple[tuple[str, ...], int, int]] = []

    def typed(self, key: str) -> bool:
        symbol = key if key in SYMBOLS else key.upper()
        if symbol in SYMBOLS:
            self.brush = symbol
            self._paint(self.x, self.y)
        return symbol in SYMBOLS

    def keys(self) -> list[Key]:
        return [
            Key("space enter", "paint", partial(self._paint, self.x, self.y)),
            Key("tab", "next brick", partial(self._next_brush, 1)),
            Key("shift+tab", "", partial(self._next_brush, -1)),
            Key("u ctrl+z", "undo", self._take_back),
            Key("] }", "wider", partial(self._resize, 1, 0)),
            Key("[ {", "narrower", partial(self._resize, -1, 0), False),
            Key("+ =", "taller", partial(self._resize, 0, 1)),
            Key("- _", "shorter", partial(self._resize, 0, -1), False),
            Key("backspace delete", "clear a square", self._clear, False),
            Key("left", "move (any arrow)", partial(self._move, -1, 0), False),
            Key("right", "", partial(self._move, 1, 0)),
            Key("up", "", partial(self._move, 0, -1)),
            Key("down", "", partial(self._move, 0, 1)),
            Key("escape", "done", self.close),
        ]

    def _move(self, across: int, down: int) -> None:
        self.x = max(0, min(self.x + across, self.width - 1))
        self.y = max(0, min(self.y + down, self.height - 1))

    def _scroll(self, by: int) -> None:
        self.top += by
        self._move(0, by)

    def _choose(self, symbol: str) -> None:
        self.brush = symbol

    def _next_brush(self, by: int) -> None:
        symbols = list(SYMBOLS)
        self.brush = symbols[(symbols.index(self.brush) + by) % len(symbols)]

    def _clear(self) -> None:
        self._paint(self.x, self.y, GROUND)

    def _paint(self, x: int, y: int, symbol: str = "") -> None:
        self.x, self.y = x, y
        row = self.sheet[y][:x] + (symbol or self.brush) + self.sheet[y][x + 1 :]
        self._change((*self.sheet[:y], row, *self.sheet[y + 1 :]), self.width, self.height)

    def _resize(self, across: int, down: int) -> None:
        width, height = self.width + across, self.height + down
        if max(width, height) > MAX_SIDE:
            self.say(f"The largest map is {MAX_SIDE} by {MAX_SIDE}.")
        elif min(width, height) > 0:
            self._change(self.sheet, width, height)

    def _change(self, sheet: tuple[str, ...], width: int, height: int) -> None:
        before = (self.sheet, self.width, self.height)
        if (sheet, width, height) != before:
            self._undo = [*self._undo[1 - MAX_UNDO :], before]
            self._show(sheet, width, height)

    def _take_back(self) -> None:
        if self._undo:
            self._show(*self._undo.pop())
        else:
            self.say("There is nothing to undo.")

    def _show(self, sheet: tuple[str, ...], width: int, height: int) -> None:
        self.sheet, self.width, self.height = sheet, width, height
        self._move(0, 0)
        self.draft.set(self.key, "".join(f"{row[:width]}\n" for row in sheet[:height]))

    def draw(self, canvas: Canvas) -> None:
        square = f"{ascii_lowercase[self.x]}{self.y + 1}: {SYMBOLS[self.sheet[self.y][self.x]]}"
        body = frame(canvas, self, "Paint the map", square)
        board, tools = body._replace(y=1, height=body.height + 1).split_x(-TOOLS_WIDTH, gap=1)
        # Two rows stay free for a long message.
        self._draw_board(canvas, board._replace(height=board.height - 1))
        self._draw_tools(canvas, tools._replace(y=body.y, height=body.height))
        found = self.draft.problems or self.draft.warnings
        if self.message or found:
            message_line(canvas, self.message or Message(found[0].message, True))
        else:
            draw_verdict(canvas, canvas.area.row(-2).inset(1), self.draft)

    def _draw_board(self, canvas: Canvas, area: Rect) -> None:
        room = Rect(area.x + GUTTER, area.y + 1, area.width - GUTTER - 1, area.height - 1)
        fitting = (
            (across, down)
            for across, down in SQUARE_SIZES
            if across * self.width <= room.width and down * self.height <= room.height
        )
        across, down = next(fitting, SQUARE_SIZES[-1])
        grid = room.centred(across * self.width, down * self.height)
        shown = grid.height // down
        self.top = max(0, min(max(self.top, self.y - shown + 1), self.y, self.height - shown))
        canvas.zone(area, scroll=self._scroll)
        scrollbar(canvas, grid, self.top, shown, self.height)
        for x in range(self.width):
            self._label(
                canvas,
                grid.x + x * across + (across - 1) // 2,
                grid.y - 1,
                ascii_lowercase[x],
                x == self.x,
            )
        for y in range(self.top, self.top + shown):
            top = grid.y + (y - self.top) * down
            self._label(canvas, grid.x - GUTTER, top + (down - 1) // 2, f"{y + 1:2}", y == self.y)
            for x in range(self.width):
                square = Rect(grid.x + x * across, top, across, down)
                draw_symbol(canvas, square, self.sheet[y][x])
                if (x, y) == (self.x, self.y):
                    self._draw_cursor(canvas, square)
                paint = partial(self._paint, x, y)
                canvas.zone(square, paint, drag=paint)

    def _label(self, canvas: Canvas, x: int, y: int, text: str, lit: bool) -> None:
        canvas.text(x, y, text, "accent_text" if lit else "dim", bold=lit)

    def _draw_cursor(self, canvas: Canvas, square: Rect) -> None:
        if square.width == 2:
            canvas.text(
                square.x, square.y, f"{self.sheet[self.y][self.x]}‹", "black", "accent", True
            )
            return
        for y in range(square.y, square.bottom):
            canvas.text(square.x, y, "[", "black", "accent", True)
            canvas.text(square.right - 1, y, "]", "black", "accent", True)

    def _draw_tools(self, canvas: Canvas, area: Rect) -> None:
        bricks, rest = area.split_y(len(SYMBOLS) + 1, gap=1)
        inside = panel(canvas, bricks, "Bricks", note="key")
        for index, symbol in enumerate(SYMBOLS):
            row, ink = inside.row(index), "black" if symbol == self.brush else "text"
            if symbol == self.brush:
                canvas.fill(row.inset(-1), "accent")
                canvas.text(row.x - 1, row.y, "›", ink, bold=True)
            draw_symbol(canvas, Rect(row.x + 1, row.y, 2, 1), symbol)
            canvas.text(row.x + 4, row.y, _BRUSH_NAMES[symbol], ink)
            canvas.line(row, symbol, soft(ink, "accent_text"), bold=True, align="right")
            canvas.zone(row, partial(self._choose, symbol))
        inside = panel(canvas, rest.row(0, 3), "Size")
        for index, (name, size, less, more) in enumerate(
            (("Width", self.width, "[", "]"), ("Height", self.height, "-", "+"))
        ):
            row = inside.row(index)
            canvas.line(row, f"{name:12}{size:2}")
            for by, label, x in ((-1, less, row.x + 8), (1, more, row.x + 15)):
                canvas.text(x, row.y, f" {label} ", "accent_text", "raised", True)
                grow = partial(self._resize, *((0, by) if index else (by, 0)))
                canvas.zone(Rect(x, row.y, 3, 1), grow)
