"""The lengths of games, given as how many games took each number of turns."""

from collections import Counter
from itertools import accumulate, count
from typing import NamedTuple

MAX_BARS = 10


class Bar(NamedTuple):
    shortest: int
    longest: int
    games: int

    @property
    def label(self) -> str:
        return str(self.shortest) + (f"-{self.longest}" if self.longest > self.shortest else "")


def percentile(lengths: Counter[int], fraction: float) -> int:
    """The length that this fraction of the games stayed within."""
    ordered, wanted = sorted(lengths), fraction * lengths.total()
    totals = accumulate(lengths[length] for length in ordered)
    return next(length for length, total in zip(ordered, totals, strict=True) if total >= wanted)


def games_between(lengths: Counter[int], shortest: int, longest: int) -> int:
    return sum(games for length, games in lengths.items() if shortest <= length <= longest)


def histogram(lengths: Counter[int], most: int = MAX_BARS) -> list[Bar]:
    """Bars of one round width, except that the last also takes the rare long games."""
    if not lengths:
        return []
    low, high = min(lengths), percentile(lengths, 0.98)
    widths = (step * 10**power for power in count() for step in (1, 2, 3, 4, 5, 6, 8))
    width = next(width for width in widths if (high - 1) // width - (low - 1) // width < most)
    starts = range(low - (low - 1) % width, high + 1, width)
    ends = [*(start - 1 for start in starts[1:]), max(lengths)]
    return [
        Bar(max(start, low), end, games_between(lengths, start, end))
        for start, end in zip(starts, ends, strict=True)
    ]
