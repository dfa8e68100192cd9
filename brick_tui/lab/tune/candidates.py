"""A change that is being tried, the games played with it so far, and how good it looks."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import log, sqrt
from typing import Any, NamedTuple

from brick_tui.lab.statistics import Z_95
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import Trial
from brick_tui.lab.tune.goals import Goal
from brick_tui.lab.tune.side_effects import LARGE_SHIFT, harm

Changes = dict[str, Any]

ENOUGH = 0.75  # of the final check's games, for an estimate to be taken at its word
SURE = 2.5  # standard errors
_FEWEST_TO_BE_SURE = 90  # games
_OUTSIDE = 1.0  # added to a miss, so that no smallness makes up for failing a goal
_UNMEASURED = 5.0
_WIDEST = 1e6  # an interval of one game has no end
_SIZE_WEIGHT = 0.05
_HARM_WEIGHT = 20  # 5 points of harm weigh as much as two settings
ONE_SETTING = 0.5


class Reading(NamedTuple):
    value: float
    error: float
    margin: float
    """How far inside a goal the value should be, for fresh dice to agree."""


Readings = Sequence[Reading | None]


@dataclass(eq=False)
class Candidate:
    changes: Changes
    trial: Trial
    distance: float
    """How far its settings moved, where a doubling is about 0.7."""
    odd_dice: int = 0
    """How many dice would have to be made for it."""
    tally: Tally = field(default_factory=Tally)
    harm: float = 0.0
    """What it spoils, as `side_effects.harm`."""
    has_missed: bool = False
    """On fresh dice, after which only a sure estimate counts."""
    readings: Readings = ()
    history: list[tuple[int, list[float | None]]] = field(default_factory=list)
    """The moves made and each goal's value, after each heat that it has run."""

    @property
    def heats(self) -> int:
        return len(self.history)

    @property
    def blemishes(self) -> int:
        """What players would mind, even if it met every goal."""
        return self.odd_dice + int(self.harm / LARGE_SHIFT)

    @property
    def cost(self) -> float:
        """Moves played for each game."""
        return (self.tally.moves + self.tally.side_moves) / max(1, self.tally.games)


@dataclass
class Judge:
    goals: list[Goal]
    base: Candidate
    games: int
    """In the check on fresh dice."""
    most_unfinished: float = 1.0
    """Most measures count finished games, so a goal could be met by never ending the others."""

    def assess(self, candidate: Candidate) -> None:
        """After it has played more games."""
        wanted = [goal.key for goal in self.goals]
        candidate.harm = harm(candidate.tally, self.base.tally, candidate.trial, wanted)
        candidate.readings = self._read(candidate.tally)

    def _read(self, tally: Tally) -> Readings:
        never_ends = tally.unfinished / tally.games > self.most_unfinished

        def reading(goal: Goal) -> Reading | None:
            if never_ends or not (estimate := goal.estimate(tally)):
                return None
            error = min(estimate.high - estimate.low, _WIDEST) / 2 / Z_95
            return Reading(estimate.value, error, 1.3 * error * sqrt(tally.games / self.games))

        return [reading(goal) for goal in self.goals]

    def misses(self, readings: Readings, doubt: float = 0.0) -> list[float]:
        """How far from well inside each goal. Doubt is in standard errors, and below 0 is hope."""
        return [
            goal.miss(_doubted(goal, reading, doubt), reading.margin) if reading else _UNMEASURED
            for goal, reading in zip(self.goals, readings, strict=True)
        ]

    def gap(self, readings: Readings, doubt: float = 0.0) -> float:
        return sum(self.misses(readings, doubt))

    def is_inside(self, readings: Readings, doubt: float = 0.0) -> bool:
        return all(
            reading and goal.holds(_doubted(goal, reading, doubt))
            for goal, reading in zip(self.goals, readings, strict=True)
        )

    def is_sure(self, candidate: Candidate) -> bool:
        has_games = candidate.tally.games >= min(_FEWEST_TO_BE_SURE, self.games)
        return has_games and self.is_inside(candidate.readings, SURE)

    def meets(self, candidate: Candidate) -> bool:
        has_games = candidate.tally.games >= ENOUGH * self.games and not candidate.has_missed
        return self.is_sure(candidate) or (has_games and self.is_inside(candidate.readings))

    def size(self, candidate: Candidate) -> float:
        """The settings changed, how far, and what that does to games' length and quality."""
        tally, before = candidate.tally, self.base.tally
        length = abs(log(tally.moves / tally.games * before.games / before.moves))
        change = ONE_SETTING * len(candidate.changes) + candidate.distance
        return change + length + _HARM_WEIGHT * candidate.harm

    def weigh(self, readings: Readings, size: float, doubt: float = 0.0) -> float:
        """Lower is better."""
        outside = _OUTSIDE * (not self.is_inside(readings, doubt))
        return outside + self.gap(readings, doubt) + _SIZE_WEIGHT * size

    def score(self, candidate: Candidate, doubt: float = 0.0) -> float:
        return self.weigh(candidate.readings, self.size(candidate), doubt)

    def best(self, candidates: Sequence[Candidate]) -> Candidate:
        """Of those that meet the goals, the cleanest and smallest. Else the most surely near."""
        if meeting := [each for each in candidates if self.meets(each)]:
            return min(
                meeting, key=lambda each: (each.blemishes, len(each.changes), self.score(each))
            )
        return min(candidates, key=lambda each: self.score(each, 1.5))


def _doubted(goal: Goal, reading: Reading, doubt: float) -> float:
    """The worst value within so many standard errors or, below 0, the best."""
    reach = abs(doubt) * reading.error
    low, high = max(0.0, reading.value - reach), reading.value + reach
    if goal.gauge.is_percentage:
        high = min(1.0, high)
    if doubt < 0:
        ideal = goal.high if not goal.has_ceiling else (goal.low + goal.high) / 2 * bool(goal.low)
        return min(max(ideal, low), high)
    return max(low, high, key=lambda value: goal.miss(value, reading.margin))
