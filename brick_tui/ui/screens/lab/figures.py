"""The lab's table of measures, and its histogram of game lengths."""

from functools import partial

from brick_tui.lab.comparison import Change, Comparison, telling_measures
from brick_tui.lab.lengths import games_between, histogram
from brick_tui.lab.report import Measure, Report
from brick_tui.ui.kit import Canvas, Rect, panel
from brick_tui.ui.kit.rows import DrawRow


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
    series = [(report.lengths, "blue", "yours")]
    if base:
        series.insert(0, (base.lengths, "line", "before"))
        inside, legend = inside.split_y(-1)
        x = legend.x
        for _, ink, name in series:
            x = canvas.text(_draw_bar(canvas, x, legend.y, 2, ink) + 1, legend.y, name, "dim") + 3
    both = report.lengths + base.lengths if base else report.lengths
    bars = histogram(both, inside.height // len(series))
    if not bars:
        canvas.line(inside, "No game finished.", "dim")
        return
    shares = [
        [games_between(lengths, *bar[:2]) / max(1, lengths.total()) for lengths, _, _ in series]
        for bar in bars
    ]
    labels, plot = inside.split_x(max(len(bar.label) for bar in bars), gap=1)
    scale = (plot.width - 5) / max(map(max, shares))
    for number, bar in enumerate(bars):
        top = number * len(series)
        canvas.line(labels.row(top), bar.label, align="right")
        for y, (share, (_, ink, _)) in enumerate(zip(shares[number], series, strict=True), top):
            end = _draw_bar(canvas, plot.x, plot.y + y, max(share > 0, round(share * scale)), ink)
            canvas.text(end + (share > 0), plot.y + y, f"{share:.0%}", "dim")


def _draw_bar(canvas: Canvas, x: int, y: int, length: int, ink: str) -> int:
    mark = "▇" if canvas.skin.pixels else "░" if ink == "line" else "█"
    return canvas.text(x, y, mark * length, ink)
