"""The road that winds from stage to stage."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.message import Message

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect, window
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.art.sprites import scaled, scatter, sprite
from brick_tui.ui.widgets.picture import Picture

LEAST_ROWS = 4  # for a stop
ACROSS = 8
# From the first stage to the last: the ground, what stands on it, and that in letters.
_LANDS = (
    ("field", sprite(".t. ttt ttt .w."), "^"),
    ("sand", sprite("... .c. .s. sss"), "A"),
    ("stone_dark", sprite(".y. .o. oro rrr"), "~"),
)
_SCENERY = {
    "t": "green_dark", "w": "wood_dark", "s": "stone_dark", "c": "cloud", "y": "yellow",
    "o": "orange", "r": "red_dark",
}  # fmt: skip
_TRAVELLER = sprite(".ff. cccc .cc. .kk.")


class Stop(NamedTuple):
    name: str
    colour: str
    stars: int
    most: int
    is_open: bool


class RoadMap(Picture):
    @dataclass
    class Clicked(Message):
        index: int

    def __init__(self) -> None:
        super().__init__()
        self._stops: Sequence[Stop] = ()
        self._cursor = 0
        self._colour = "red"

    def show(self, stops: Sequence[Stop], cursor: int, colour: str) -> None:
        """`colour` is the traveller's."""
        self._stops, self._cursor, self._colour = stops, cursor, colour
        self.redraw()

    @staticmethod
    def place(stop: int) -> tuple[int, int]:
        """Its column and row. The road runs back along every other row."""
        row, along = divmod(stop, ACROSS)
        return (ACROSS - 1 - along if row % 2 else along), row

    def beside(self, stop: int, dx: int, dy: int) -> int:
        """Where an arrow key leads. At a bend, it follows the road."""
        column, row = self.place(stop)
        goal = (column + dx, row + dy)
        found = (one for one in range(len(self._stops)) if self.place(one) == goal)
        onward = dx == (-1 if row % 2 else 1)
        return next(found, stop + (1 if onward or dy > 0 else -1) * bool(dx or dy > 0))

    def draw(self, canvas: Canvas) -> None:
        if not self._stops:
            return
        area, rows = canvas.area, self.place(len(self._stops) - 1)[1] + 1
        shown = max(1, min(rows, area.height // LEAST_ROWS))
        first = window(rows, self.place(self._cursor)[1], shown).start
        width, height = area.width // ACROSS, area.height // shown
        left = (area.width - width * ACROSS) // 2

        def cell(stop: int) -> Rect:
            column, row = self.place(stop)
            return Rect(left + column * width, (row - first) * height, width, height)

        for row in range(first, first + shown):
            land = area.row((row - first) * height, area.height)
            self._draw_land(canvas, land, height, row, row * len(_LANDS) // rows)
        near = range(
            max(0, first * ACROSS - 1), min(len(self._stops), (first + shown) * ACROSS + 1)
        )
        for stop in near[1:]:
            self._draw_road(canvas, cell(stop - 1), cell(stop), self._stops[stop].is_open)
        for stop in near:
            self._draw_stop(canvas, cell(stop), stop)

    def _draw_land(self, canvas: Canvas, land: Rect, height: int, row: int, kind: int) -> None:
        ground, scenery, letter = _LANDS[kind]
        canvas.fill(land, ground if canvas.skin.pixels else "panel")
        scale, width = 1 + (height >= 9), land.width // ACROSS
        for column in range(1, ACROSS):
            x = (land.width - width * ACROSS) // 2 + column * width - 1 - scale
            if not scatter(column + 11 * row, 4):
                continue
            if canvas.skin.pixels:
                top = 2 * land.y + (height - 4) // 3
                canvas.pixels(x, top, scaled(scenery, scale), _SCENERY)
            else:
                canvas.text(x + 1, land.y, letter, "green_text")

    def _draw_road(self, canvas: Canvas, one: Rect, other: Rect, is_open: bool) -> None:
        (x, y), (to_x, to_y) = (self._brick(cell).centred(2, 1)[:2] for cell in (one, other))
        road = Rect(min(x, to_x), y, abs(to_x - x) + 2, to_y - y + 1)
        if canvas.skin.pixels:
            canvas.fill(road, "wood" if is_open else "sand_dark")
        else:
            canvas.fill(road, "panel", ("=" if y == to_y else "|") if is_open else ".", "dim")

    @staticmethod
    def _brick(cell: Rect) -> Rect:
        large = cell.height >= 9 and cell.width >= 14
        return (
            cell.centred(10, cell.height).row(-5, 3)
            if large
            else cell.centred(6, cell.height).row(-2)
        )

    def _draw_stop(self, canvas: Canvas, cell: Rect, index: int) -> None:
        stop, brick, chosen = self._stops[index], self._brick(cell), index == self._cursor
        paper = "accent" if chosen else stop.colour + "_dark" * (not stop.is_open)
        if canvas.skin.pixels and not chosen:
            studs = ".ss....ss." if brick.width > 6 else ".s..s."
            canvas.pixels(brick.x, 2 * brick.y - 1, [studs], {"s": paper})
        canvas.fill(brick, paper)
        ends = "›‹" if chosen else "  " if canvas.skin.pixels else "[]" if stop.is_open else "()"
        label = f"{ends[0]}{index + 1:^{brick.width - 2}}{ends[1]}"
        ink = ink_on(paper) if stop.is_open or chosen else "stone"
        canvas.line(brick.row(brick.height // 2), label, ink, bold=True)
        if stop.is_open:
            below = brick.row(brick.height)
            canvas.fill(below, "black")
            x = below.centred(stop.most, 1).x
            x = canvas.text(x, below.y, "*" * stop.stars, "gold", bold=True)
            canvas.text(x, below.y, "·" * (stop.most - stop.stars), "stone")
        if chosen and canvas.skin.pixels:
            scale = 1 + (brick.height > 1)
            colours = {"f": "skin_3", "c": self._colour, "k": "black"}
            top = 2 * brick.y - 4 * scale
            canvas.pixels(brick.centred(4 * scale, 1).x, top, scaled(_TRAVELLER, scale), colours)
        canvas.zone(cell, partial(self.post_message, self.Clicked(index)), tip=stop.name)
