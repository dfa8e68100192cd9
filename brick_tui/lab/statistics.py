"""Intervals and tests. Sums are kept as integers, so the order of the games cannot matter."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import erfc, log1p, sqrt
from typing import NamedTuple

Z_95 = 1.959963984540054
SIGNIFICANCE = 0.05


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    """The ends of the 95% interval."""
    games: int
    error: float | None = None
    """The standard error of a mean. `None` for a share of games, whose value implies it."""


@dataclass
class Sums:
    """Of a part and a whole from each game, such as wins out of one, or lost dice out of all."""

    games: int = 0
    part: int = 0
    whole: int = 0
    part_squared: int = 0
    product: int = 0
    whole_squared: int = 0

    def add(self, part: int, whole: int = 1) -> None:
        self.games += 1
        self.part += part
        self.whole += whole
        self.part_squared += part * part
        self.product += part * whole
        self.whole_squared += whole * whole

    def merge(self, other: "Sums") -> None:
        for name, value in vars(other).items():
            setattr(self, name, getattr(self, name) + value)

    def share(self) -> Estimate | None:
        """Wilson's interval, which holds up near 0% and 100%."""
        if not self.games:
            return None
        rate, pull = self.part / self.whole, Z_95**2 / self.games
        middle = (rate + pull / 2) / (1 + pull)
        half = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
        low = min(rate, max(0.0, middle - half))
        return Estimate(rate, low, max(rate, min(1.0, middle + half)), self.games)

    def mean(self) -> Estimate | None:
        """The part for each unit of the whole, with its error by the delta method."""
        if not self.whole:
            return None
        part, whole, games = self.part, self.whole, self.games
        scatter = (
            self.part_squared * whole**2
            - 2 * self.product * part * whole
            + self.whole_squared * part**2
        )
        error = sqrt(scatter * games / max(1, games - 1)) / whole**2
        value = part / whole
        return Estimate(value, max(0.0, value - Z_95 * error), value + Z_95 * error, games, error)


def p_value(one: Estimate, two: Estimate) -> float:
    """How often noise alone would part two estimates of the same thing this far."""
    gap = abs(one.value - two.value)
    fewest = min(one.games, two.games)
    if not gap or fewest < 2:
        return 1.0
    if one.error is None or two.error is None:
        pooled = (one.value * one.games + two.value * two.games) / (one.games + two.games)
        weight = 1 / one.games + 1 / two.games
        z = max(0.0, gap - weight / 2) / sqrt(pooled * (1 - pooled) * weight)  # as Yates did
        return erfc(z / sqrt(2))
    # However alike a few games are, they prove no more than so many tosses of a coin.
    floor = 0.5 ** (fewest - 1)
    if not (error := sqrt(one.error**2 + two.error**2)):
        return floor
    # Wallace's approximation turns Student's t into a normal score.
    freedom = fewest - 1
    z = sqrt(freedom * log1p((gap / error) ** 2 / freedom)) * (8 * freedom + 1) / (8 * freedom + 3)
    return max(floor, erfc(z / sqrt(2)))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted for their number, so that any false alarm at all is as rare as one alone."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for place, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, p_values[index] * (len(p_values) - place)))
        adjusted[index] = highest
    return adjusted
