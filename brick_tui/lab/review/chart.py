"""Winning chances as a wall of columns, in which each side has a band as thick as its chance."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from brick_tui.lab.review.model import Chances
from brick_tui.lab.review.review import Point


def column_points(chart: Sequence[Point], width: int) -> list[int]:
    """For each column, the index of the point that it shows. The ends are always shown."""
    if len(chart) <= width:
        return [column * len(chart) // width for column in range(width)]
    return [round(column * (len(chart) - 1) / max(1, width - 1)) for column in range(width)]


def column_of(chart: Sequence[Point], index: int, width: int) -> int:
    """The column in which a point is shown, or else the nearest one."""
    if len(chart) <= width:
        return ((2 * index + 1) * width + len(chart) - 1) // (2 * len(chart))
    return round(index * (width - 1) / (len(chart) - 1))


def bands(chances: Chances, height: int) -> list[int]:
    """The side that owns each step of a column, from the bottom up."""
    tops = list(accumulate(chances))[:-1]
    return [bisect_right(tops, (step + 0.5) / height) for step in range(height)]
