"""The lab's pictures: who wins, and how long games take."""

from collections import Counter
from typing import NamedTuple

from brick_tui.lab.lengths import games_between, histogram
from brick_tui.lab.report import Report
from brick_tui.lab.tally import EVERYONE_WINS, NOBODY_WINS
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import SEAT_COLOURS, ink_on
from brick_tui.ui.art.panels import panel

_PLACE_COLOURS = ("gold", "steel", "wood", "stone_dark", "sand", "stone")
_PLACE_NAMES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


class _Series(NamedTuple):
    lengths: Counter[int]
    ink: str
    mark: str
    name: str


def draw_wins(report: Report, base: Report | None, canvas: Canvas) -> None:
    """Rows of bricks, each as long as a share of the wins."""
    inside = panel(canvas, canvas.area, "Who wins", "red")
    rows = [("By team" if report.teams else "By player", *_by_side(report))]
    if report.is_shared:
        rows = [("Together", *_together(report))]
    if base and base.is_shared:
        rows.append(("Together, before", *_together(base)))
    if report.opener:
        rows.append(("By turn order", *_by_place(report)))
    if base and base.opener:
        rows.append(("By turn order, before", *_by_place(base)))
    height = max(2, min(4, inside.height // len(rows)))
    for number, (title, shares, names, colours) in enumerate(rows):
        row = inside.row(number * height, height)
        canvas.line(row, title, "dim")
        _draw_shares(canvas, row.row(1, max(1, height - 2)), shares, names, colours)


def _by_side(report: Report) -> tuple[list[float], list[str], tuple[str, ...]]:
    shares = [wins.estimate.value for wins in report.sides]
    return (
        shares,
        [f"{'T' if report.teams else 'P'}{n + 1}" for n in range(len(shares))],
        SEAT_COLOURS,
    )


def _together(report: Report) -> tuple[list[float], list[str], tuple[str, ...]]:
    shares = [report.others[key].estimate.value for key in (EVERYONE_WINS, NOBODY_WINS)]
    return shares, ["won", "lost"], ("green", "stone_dark")


def _by_place(report: Report) -> tuple[list[float], list[str], tuple[str, ...]]:
    if report.teams and report.opener:
        first = report.opener.estimate.value
        return [first, 1 - first], ["1st", "later"], _PLACE_COLOURS
    return [wins.estimate.value for wins in report.turn_order], [*_PLACE_NAMES], _PLACE_COLOURS


def _draw_shares(
    canvas: Canvas, area: Rect, shares: list[float], names: list[str], colours: tuple[str, ...]
) -> None:
    total = 0.0
    for share, name, colour in zip(shares, names, colours, strict=False):
        left, total = round(total * area.width), total + share
        brick = Rect(area.x + left, area.y, round(total * area.width) - left, area.height)
        if not brick.width:
            continue
        canvas.fill(brick, colour, " " if canvas.skin.colours else "=", ink_on(colour))
        if not canvas.skin.colours:
            canvas.fill(brick._replace(width=1), colour, "|")
        labels = (
            f" {name} {share:.0%} ",
            f"{name} {share:.0%}",
            f"{share:.0%}",
            f"{share * 100:.0f}",
            "",
        )
        label = next(each for each in labels if len(each) < brick.width)
        middle = brick.row((brick.height - 1) // 2)
        canvas.line(middle, label, ink_on(colour), colour, bold=True, align="centre")


def draw_lengths(report: Report, base: Report | None, canvas: Canvas) -> None:
    """Each bar is a share of the finished games. With a base, its bars lie just above."""
    inside = panel(canvas, canvas.area, "Length in turns", "blue")
    # Half blocks make the two bars of a pair touch, with a gap to the next pair.
    upper, lower, alone = "▄▀▇" if canvas.skin.pixels else "░██"
    series = [_Series(report.lengths, "blue", lower if base else alone, "now")]
    if base:
        series.insert(0, _Series(base.lengths, "dim", upper, "before"))
        inside, legend = inside.split_y(-1)
        x = legend.x
        for each in series:
            x = canvas.text(x, legend.y, (alone if canvas.skin.pixels else each.mark) * 2, each.ink)
            x = canvas.text(x + 1, legend.y, each.name, "dim") + 3
    both = report.lengths + base.lengths if base else report.lengths
    bars = histogram(both, max(2, inside.height // len(series)))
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
