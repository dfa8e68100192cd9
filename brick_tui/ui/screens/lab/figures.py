"""The lab's table of measures, and its histogram of game lengths."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from brick_tui.lab.comparison import Change, Comparison, telling_measures
from brick_tui.lab.lengths import games_between, histogram
from brick_tui.lab.report import Measure, Report
from brick_tui.ui.kit import Canvas, Rect, panel
from brick_tui.ui.kit.rows import DrawRow


class _Series(NamedTuple):
    lengths: Counter[int]
    ink: str
    mark: str
    name: str


def measure_rows(report: Report, comparison: Comparison | None) -> list[DrawRow]:
    if comparison:
        return [partial(_draw_change, change) for change in comparison.changes]
    return [partial(_draw_measure, measure) for measure in telling_measures(report)]


def _draw_measure(measure: Measure, canvas: Canvas, row: Rect) -> None:
    left, right = row.split_x(-13, gap=1)
    canvas.line(left, measure.title)
    canvas.line(left, measure.show(), bold=True, align="right")
    low, high = measure.show(measure.estimate.low), measure.show(measure.estimate.high)
    canvas.line(right, f"{low.removesuffix('%')}-{high}", "dim", align="right")


def _draw_change(change: Change, canvas: Canvas, row: Rect) -> None:
    ink = "accent_text" if change.beyond_noise else "text"
    left, right = row.split_x(-12)
    canvas.line(left, change.after.title, ink, bold=change.beyond_noise)
    canvas.line(left, change.before.show(), "dim", align="right")
    mark = ("↑" if change.rose else "↓") if change.beyond_noise else " "
    canvas.line(right, f"{change.after.show()} {mark}", ink, "", change.beyond_noise, "right")


def draw_lengths(canvas: Canvas, area: Rect, report: Report, base: Report | None) -> None:
    """Each bar is a share of the finished games. With a base, its bars lie just above."""
    inside = panel(canvas, area, "Length in turns")
    # Half blocks make the two bars of a pair touch, with a gap to the next pair.
    upper, lower, alone = "▄▀▇" if canvas.skin.pixels else "░██"
    series = [_Series(report.lengths, "blue", lower if base else alone, "yours")]
    if base:
        series.insert(0, _Series(base.lengths, "dim", upper, "before"))
        inside, legend = inside.split_y(-1)
        x = legend.x
        for each in series:
            x = canvas.text(x, legend.y, (alone if canvas.skin.pixels else each.mark) * 2, each.ink)
            x = canvas.text(x + 1, legend.y, each.name, "dim") + 3
    both = report.lengths + base.lengths if base else report.lengths
    bars = histogram(both, inside.height // len(series))
    if not bars:
        canvas.line(inside, "No game finished.", "dim")
        return
    shares = [
        [games_between(lengths, *bar[:2]) / max(1, lengths.total()) for lengths, *_ in series]
        for bar in bars
    ]
    labels, plot = inside.split_x(max(len(bar.label) for bar in bars), gap=1)
    scale = (plot.width - 5) / max(map(max, shares))
    for number, bar in enumerate(bars):
        top = number * len(series)
        canvas.line(labels.row(top), bar.label, align="right")
        for y, (share, each) in enumerate(zip(shares[number], series, strict=True), top):
            length = max(share > 0, round(share * scale))
            end = canvas.text(plot.x, plot.y + y, each.mark * length, each.ink)
            canvas.text(end + (share > 0), plot.y + y, f"{share:.0%}", "dim")
