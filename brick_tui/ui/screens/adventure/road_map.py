"""The road that winds from stage to stage."""

from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import NamedTuple

from textual.message import Message
from textual.reactive import reactive

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect, window
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.art.scenery import SCENERIES
from brick_tui.ui.art.sprites import scaled, sprite
from brick_tui.ui.widgets.picture import Picture

LEAST_ROWS = 4  # for a stop
MOST_ACROSS = 8
# What stands in each land, and that in letters.
_LANDMARKS = {
    "village": (sprite(".a. aaa ccc cwc"), "n"),
    "meadow": (sprite("... .a. aya .t."), "*"),
    "forest": (sprite(".a. aaa aaa .w."), "^"),
    "beach": (sprite(".c. .cc .w. www"), "~"),
    "desert": (sprite(".a. aa. .aa .a."), "Y"),
    "cave": (sprite("... .a. .aa aaa"), "v"),
    "swamp": (sprite("w.. a.w a.a a.a"), '"'),
    "snow": (sprite(".a. aaa aaa .w."), "A"),
    "volcano": (sprite(".y. .a. ara rrr"), "^"),
    "castle": (sprite("s.s sss sss sws"), "H"),
}
_PAINTS = {
    "t": "green_dark", "w": "wood_dark", "s": "stone_dark", "c": "cloud", "y": "yellow",
    "r": "red_dark",
}  # fmt: skip
_TRAVELLER = sprite(".ff. cccc .cc. .kk.")


class Stop(NamedTuple):
    name: str
    colour: str
    stars: int
    most: int
    is_open: bool
    scenery: str


class RoadMap(Picture):
    @dataclass
    class Clicked(Message):
        index: int

    stops = reactive[tuple[Stop, ...]](())
    cursor = reactive(0)
    travellers = reactive[tuple[str, ...]](())
    """Their colours."""

    @property
    def _across(self) -> int:
        """Rows are as even as they can be."""
        return ceil(len(self.stops) / ceil(len(self.stops) / MOST_ACROSS))

    def place(self, stop: int) -> tuple[int, int]:
        """Its column and row. The road runs back along every other row."""
        row, along = divmod(stop, self._across)
        return (self._across - 1 - along if row % 2 else along), row

    def beside(self, stop: int, dx: int, dy: int) -> int:
        """Where an arrow key leads. At a bend, it follows the road."""
        column, row = self.place(stop)
        goal = (column + dx, row + dy)
        found = (one for one in range(len(self.stops)) if self.place(one) == goal)
        onward = dx == (-1 if row % 2 else 1)
        return next(found, stop + (1 if onward or dy > 0 else -1) * bool(dx or dy > 0))

    def draw(self, canvas: Canvas) -> None:
        if not self.stops:
            return
        area, rows = canvas.area, self.place(len(self.stops) - 1)[1] + 1
        shown = max(1, min(rows, area.height // LEAST_ROWS))
        first = window(rows, self.place(self.cursor)[1], shown).start
        across, height = self._across, area.height // shown

        def cell(stop: int) -> Rect:
            column, row = self.place(stop)
            left, right = (area.width * edge // across for edge in (column, column + 1))
            return Rect(left, (row - first) * height, right - left, height)

        for stop in range(first * across, (first + shown) * across):
            self._draw_land(canvas, cell(stop), stop)
        near = range(max(0, first * across - 1), min(len(self.stops), (first + shown) * across + 1))
        for stop in near[1:]:
            self._draw_road(canvas, cell(stop - 1), cell(stop), self.stops[stop].is_open)
        for stop in near:
            self._draw_stop(canvas, cell(stop), stop)

    def _draw_land(self, canvas: Canvas, cell: Rect, stop: int) -> None:
        name = self.stops[min(stop, len(self.stops) - 1)].scenery or "meadow"
        scenery, (landmark, letter) = SCENERIES[name], _LANDMARKS[name]
        down = cell.row(0, canvas.area.height)  # the last row takes what is left over
        canvas.fill(down, scenery.ground if canvas.skin.pixels else "panel")
        if not canvas.skin.pixels:
            canvas.text(cell.x, cell.y, letter, "green_text")
            return
        scale, paints = 1 + (cell.height >= 9), _PAINTS | {"a": scenery.accent}
        top = 2 * cell.y + (cell.height - 4) // 3
        canvas.pixels(cell.x + scale - 1, top, scaled(landmark, scale), paints)
        if cell.width >= 15:
            canvas.pixels(cell.right - 4 * scale, top + 1, scaled(landmark, scale), paints)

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
        stop, brick, chosen = self.stops[index], self._brick(cell), index == self.cursor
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
            left = brick.centred((5 * len(self.travellers) - 1) * scale, 1).x
            for place, colour in enumerate(self.travellers):
                x, top = left + 5 * scale * place, 2 * brick.y - 4 * scale
                paints = {"f": "skin_3", "c": colour, "k": "black"}
                canvas.pixels(x, top, scaled(_TRAVELLER, scale), paints)
        canvas.zone(cell, partial(self.post_message, self.Clicked(index)), tip=stop.name)
