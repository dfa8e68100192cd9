"""The chart of winning chances: each seat's colour fills its share of the height."""

from collections.abc import Callable, Mapping
from functools import partial

from brick_tui.lab.review import Review
from brick_tui.lab.review.chart import bands, column_of, column_points
from brick_tui.lab.review.model import Chances
from brick_tui.lab.review.text import ASCII_SHADES, SHADES
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect, fit

_EIGHTHS = " ▁▂▃▄▅▆▇"


def draw_chart(
    canvas: Canvas,
    area: Rect,
    review: Review,
    cursor: int,
    marks: Mapping[int, str],
    select: Callable[[int], None],
) -> None:
    """`cursor` and the keys of `marks` are indexes into the review's chart."""
    chart = review.chart
    _draw_legend(canvas, area.row(0), review, cursor)
    scale, plot = area.inset(0, 1).split_x(4, gap=1)
    for row, label in ((0, "100%"), (plot.height // 2, "50%"), (-1, "0%")):
        canvas.line(scale.row(row), label, "dim", align="right")
    axis = plot.bottom
    canvas.text(plot.x, axis, "─" * plot.width, "line")
    cursor_column = column_of(chart, cursor, plot.width)
    for column, index in enumerate(column_points(chart, plot.width)):
        place = Rect(plot.x + column, plot.y, 1, plot.height)
        lit = column == cursor_column or index == cursor
        _draw_column(canvas, place, chart[cursor if lit else index].chances, lit)
        pick = partial(select, index)
        canvas.zone(place._replace(height=plot.height + 1), click=pick, drag=pick)
    canvas.text(plot.x + cursor_column, axis, "↑", "black", "accent", bold=True)
    for index, mark in marks.items():
        column = column_of(chart, index, plot.width)
        pen = ("black", "accent") if column == cursor_column else ("accent_text", "")
        canvas.text(plot.x + column, axis, mark, *pen, bold=True)


def _shade(canvas: Canvas, seat: int) -> str:
    return "█" if canvas.skin.pixels else (SHADES if canvas.skin.unicode else ASCII_SHADES)[seat]


def _draw_legend(canvas: Canvas, row: Rect, review: Review, cursor: int) -> None:
    point, names = review.chart[cursor], review.names
    stage = point.stage if len(names) < 3 else point.stage.partition(" of ")[0]
    canvas.line(row, stage, "dim", align="right")
    room = (row.width - len(stage)) // len(names) - 9
    x = row.x
    for seat, name in enumerate(names):
        colour = SEAT_COLOURS[seat]
        x = canvas.text(x, row.y, _shade(canvas, seat), colour)
        x = canvas.text(x + 1, row.y, fit(name, room), f"{colour}_text", bold=True)
        x = canvas.text(x + 1, row.y, f"{point.chances[seat]:<4.0%}", bold=True) + 2


def _draw_column(canvas: Canvas, place: Rect, chances: Chances, lit: bool) -> None:
    steps = len(_EIGHTHS) if canvas.skin.pixels else 1
    seats = bands(chances, place.height * steps)
    has_shades = canvas.skin.colours > 16
    colours = [f"{colour}_dark" if has_shades and not lit else colour for colour in SEAT_COLOURS]
    for row in range(place.height):
        cell, y = seats[row * steps : (row + 1) * steps], place.bottom - 1 - row
        below, above = cell[0], cell[-1]
        if not canvas.skin.pixels:
            canvas.text(place.x, y, _shade(canvas, below), f"{SEAT_COLOURS[below]}_text", bold=lit)
        elif below != above:
            canvas.text(place.x, y, _EIGHTHS[cell.count(below)], colours[below], colours[above])
        else:
            on_halfway_line = row == (place.height - 1) // 2 and place.x % 2
            canvas.text(place.x, y, "·" if on_halfway_line else " ", "white", colours[below])
