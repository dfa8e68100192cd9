"""The chart of winning chances: each side's colour fills its share of the height."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.message import Message
from textual.reactive import reactive

from brick_tui.core.text import percent
from brick_tui.lab.review import Review
from brick_tui.lab.review.chart import bands, column_of, column_points
from brick_tui.lab.review.model import Chances
from brick_tui.lab.review.text import ASCII_SHADES, SHADES
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.widgets.picture import Picture

_EIGHTHS = " ▁▂▃▄▅▆▇"
_LEGEND_EXTRAS = 7  # columns beside each name


class ChartView(NamedTuple):
    review: Review
    cursor: int
    marks: Mapping[int, str]
    """Like the cursor, by index into the review's chart."""
    stage: str


class ChancesChart(Picture):
    @dataclass
    class Pointed(Message):
        index: int

    view: reactive[ChartView | None] = reactive(None)

    def _point(self, index: int) -> None:
        self.post_message(self.Pointed(index))

    def draw(self, canvas: Canvas) -> None:
        if self.view is None:
            return
        review, cursor, marks, _ = self.view
        chart, by_seat = review.chart, seat_colours(review.match.players)
        colours = [by_seat[side[0]] if side else "green" for side in review.sides]
        _draw_legend(canvas, self.view, colours)
        scale, plot = canvas.area.inset(0, 1).split_x(4, gap=1)
        for row, label in ((0, "100%"), (plot.height // 2, "50%"), (-1, "0%")):
            canvas.line(scale.row(row), label, "dim", align="right")
        axis = plot.bottom
        canvas.text(plot.x, axis, "─" * plot.width, "line")
        cursor_column = column_of(chart, cursor, plot.width)
        for column, index in enumerate(column_points(chart, plot.width)):
            place = Rect(plot.x + column, plot.y, 1, plot.height)
            lit = column == cursor_column or index == cursor
            _draw_column(canvas, place, chart[cursor if lit else index].chances, colours, lit)
            pick = partial(self._point, index)
            canvas.zone(place._replace(height=plot.height + 1), click=pick, drag=pick)
        canvas.zone(canvas.area, scroll=lambda by: self._point(cursor + by))
        canvas.text(plot.x + cursor_column, axis, "↑", "black", "accent", bold=True)
        for index, mark in marks.items():
            column = column_of(chart, index, plot.width)
            pen = ("black", "accent") if column == cursor_column else ("accent_text", "")
            canvas.text(plot.x + column, axis, mark, *pen, bold=True)


def _draw_legend(canvas: Canvas, view: ChartView, colours: Sequence[str]) -> None:
    row, names = canvas.area.row(0), view.review.side_names
    canvas.line(row, view.stage, "dim", align="right")
    room = (row.width - len(view.stage) - 1) // len(names) - _LEGEND_EXTRAS
    x = row.x
    for side, name in enumerate(names):
        chance = percent(view.review.chart[view.cursor].chances[side])
        x = canvas.text(x, row.y, _shade(canvas, side), colours[side])
        x = canvas.text(x + 1, row.y, fit(name, room), f"{colours[side]}_text", bold=True)
        x = canvas.text(x + 1, row.y, f"{chance:<3}", bold=True) + 1


def _shade(canvas: Canvas, side: int) -> str:
    return "█" if canvas.skin.pixels else (SHADES if canvas.skin.unicode else ASCII_SHADES)[side]


def _draw_column(
    canvas: Canvas, place: Rect, chances: Chances, bricks: Sequence[str], lit: bool
) -> None:
    steps = len(_EIGHTHS) if canvas.skin.pixels else 1
    sides = bands(chances, place.height * steps)
    has_shades = canvas.skin.colours > 16
    colours = [f"{colour}_dark" if has_shades and not lit else colour for colour in bricks]
    for row in range(place.height):
        cell, y = sides[row * steps : (row + 1) * steps], place.bottom - 1 - row
        below, above = cell[0], cell[-1]
        if not canvas.skin.pixels:
            canvas.text(place.x, y, _shade(canvas, below), f"{bricks[below]}_text", bold=lit)
        elif below != above:
            canvas.text(place.x, y, _EIGHTHS[cell.count(below)], colours[below], colours[above])
        else:
            on_halfway_line = row == (place.height - 1) // 2 and place.x % 2
            canvas.text(place.x, y, "·" if on_halfway_line else " ", "white", colours[below])
