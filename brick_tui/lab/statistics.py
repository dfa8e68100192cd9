"""Intervals and tests. Sums are kept as integers, so the order of the games cannot matter."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from math import erfc, inf, sqrt
from statistics import NormalDist
from typing import NamedTuple

SIGNIFICANCE = 0.05
POWER = 0.8
Z_95 = NormalDist().inv_cdf(1 - SIGNIFICANCE / 2)
GROUPS = 251  # a prime, so that who goes first rotates within each group too


class Estimate(NamedTuple):
    value: float
    low: float
    high: float
    """The ends of the 95% interval."""
    games: int


@dataclass
class Sums:
    """Of a part and a whole from each game, such as wins out of one, or lost dice out of all.

    Games are summed in a fixed number of groups, by their number. That takes no more memory for
    more games, and still lets two runs be compared on the dice that they shared.
    """

    games: int = 0
    groups: dict[int, tuple[int, int]] = field(default_factory=dict)

    def add(self, number: int, part: int, whole: int = 1, games: int = 1) -> None:
        group = number % GROUPS
        parts, wholes = self.groups.get(group, (0, 0))
        self.groups[group] = parts + part, wholes + whole
        self.games += games

    def merge(self, other: "Sums") -> None:
        for group, (part, whole) in other.groups.items():
            self.add(group, part, whole, games=0)
        self.games += other.games

    @property
    def part(self) -> int:
        return sum(part for part, _ in self.groups.values())

    @property
    def whole(self) -> int:
        return sum(whole for _, whole in self.groups.values())

    def share(self) -> Estimate:
        """Of games that each had dice of their own."""
        return _wilson(self.part / self.whole, self.games, self.games)

    def share_of_sets(self, size: int) -> Estimate:
        """Of games played in sets on the same dice, where luck partly cancels out."""
        rate, error = self.part / self.whole, self._error()
        sets = self.games / size
        if sets < 30 or not error:  # too little to tell how much cancels
            return _wilson(rate, sets, self.games)
        return _wilson(rate, rate * (1 - rate) / error**2, self.games)

    def mean(self, most: float = inf) -> Estimate:
        """The part for each unit of the whole, with Student's interval."""
        value, groups = self.part / self.whole, len(self.groups)
        if groups < 2:
            reach = inf
        elif error := self._error():
            reach = t_95(groups - 1) * error
        else:  # every game so far was alike, and this share of games might still differ by one
            reach = _wilson(0, self.games, self.games).high * self.games / self.whole
        return Estimate(value, max(0.0, value - reach), min(most, value + reach), self.games)

    def _error(self) -> float:
        """The standard error of the ratio, by the delta method."""
        part, whole, groups = self.part, self.whole, len(self.groups)
        scatter = sum((p * whole - w * part) ** 2 for p, w in self.groups.values())
        return sqrt(scatter * groups / max(1, groups - 1)) / whole**2


@cache
def t_95(freedom: int) -> float:
    """How many standard errors hold 95% of Student's distribution."""
    from mpmath import fp  # here, since the set-up screen has no need of it

    def excess(t: float) -> float:
        tails = fp.betainc(freedom / 2, 0.5, 0, freedom / (freedom + t * t), regularized=True)
        return float(tails) - SIGNIFICANCE

    return float(fp.findroot(excess, (Z_95, 13), solver="ridder", tol=1e-12))


def _wilson(rate: float, worth: float, games: int) -> Estimate:
    """Wilson's interval, which holds up near 0% and 100%, for `worth` independent games."""
    pull = Z_95**2 / worth
    middle = (rate + pull / 2) / (1 + pull)
    half = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, middle - half), min(1.0, middle + half)
    return Estimate(rate, min(rate, low), max(rate, high), games)


class Shift(NamedTuple):
    """How far a ratio moved between two runs."""

    amount: float
    error: float
    """Its standard error, were there no real difference."""
    groups: int

    @property
    def p_value(self) -> float:
        """How often noise alone would move it this far."""
        return erfc(abs(self.amount) / self.error / sqrt(2)) if self.error else 1.0

    def blur(self, level: float, games: int) -> float:
        """The true shift in a share that a test at this level would find with `POWER`."""
        needed, spare = NormalDist().inv_cdf(1 - level / 2), NormalDist().inv_cdf(POWER)
        if self.groups <= needed**2:
            return inf
        noise = sqrt(max(0.0, self.error**2 - self.amount**2 / self.groups))
        # A shift swells `error` too. And however alike the runs are, some games must differ.
        errors = needed / sqrt(1 - needed**2 / self.groups) + spare
        return max(errors * noise, errors**2 / games)


def paired_shift(before: Sums, after: Sums) -> Shift:
    """A score test on the difference in each group. For a win or a loss it is McNemar's test.

    Luck that both runs shared cancels within a group. Runs on different dice are tested rightly
    too, only less keenly.
    """
    old, new = before.whole, after.whole
    part, whole = before.part + after.part, old + new
    groups = before.groups.keys() | after.groups.keys()

    def excess(sums: Sums, group: int) -> int:
        parts, wholes = sums.groups.get(group, (0, 0))
        return parts * whole - wholes * part

    gaps = [excess(after, group) * old - excess(before, group) * new for group in groups]
    unit = old * new * whole
    return Shift(sum(gaps) / unit, sqrt(sum(gap * gap for gap in gaps)) / unit, len(groups))


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjusted for their number, so that any false alarm at all is as rare as one alone."""
    adjusted = [1.0] * len(p_values)
    highest = 0.0
    for place, index in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, p_values[index] * (len(p_values) - place)))
        adjusted[index] = highest
    return adjusted


def holm_level(adjusted: Sequence[float]) -> float:
    """What the plain p-value of one more finding would have had to be under."""
    return SIGNIFICANCE / max(1, sum(p >= SIGNIFICANCE for p in adjusted))
