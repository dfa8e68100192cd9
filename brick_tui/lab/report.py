"""What a trial's tally says, as estimates with their intervals."""

from collections import Counter
from dataclasses import dataclass
from math import inf
from typing import NamedTuple

from brick_tui.lab.catalogue import OTHERS, PLAYERS, TEAMS, TURN_ORDER, TWISTS, Gauge, gauges_of
from brick_tui.lab.lengths import Bar, histogram, percentile
from brick_tui.lab.statistics import Estimate, Sums
from brick_tui.lab.tally import EVERYONE_WINS, FIRST_TEAM_WINS, NOBODY_WINS, Tally
from brick_tui.lab.trial import CHOICES, SKILL, Trial

NONE_FINISHED = "no game finished"
TOGETHER = "everyone wins or loses together"


class Measure(NamedTuple):
    gauge: Gauge
    estimate: Estimate
    sums: Sums

    @property
    def key(self) -> str:
        return self.gauge.key

    @property
    def title(self) -> str:
        return self.gauge.title

    def show(self, value: float | None = None) -> str:
        return self.gauge.show(self.estimate.value if value is None else value)

    @property
    def interval(self) -> str:
        if self.estimate.high == inf:
            return "too few games"
        return f"{self.show(self.estimate.low)} to {self.show(self.estimate.high)}"

    @property
    def short_interval(self) -> str:
        _, low, high, _ = self.estimate
        return "" if high == inf else f"{self.show(low).rstrip('%')}-{self.show(high)}"


@dataclass(frozen=True)
class Report:
    trial: Trial
    games: int
    moves: int
    unfinished: int
    lengths: Counter[int]
    measures: dict[str, Measure]
    left_out: dict[str, str]
    """For each measure that these games could not take, the reason."""
    is_shared: bool
    """Whether everyone always won or lost together."""

    def _section(self, name: str) -> list[Measure]:
        return [measure for measure in self.measures.values() if measure.gauge.section == name]

    @property
    def players(self) -> list[Measure]:
        return self._section(PLAYERS)

    @property
    def teams(self) -> list[Measure]:
        """Empty where everybody plays alone."""
        return self._section(TEAMS)

    @property
    def turn_order(self) -> list[Measure]:
        """Empty if nobody ever won against another."""
        return self._section(TURN_ORDER)

    @property
    def others(self) -> dict[str, Measure]:
        return {measure.key: measure for measure in self._section(OTHERS)}

    @property
    def twists(self) -> list[Measure]:
        """How often each twist and card acted in a game."""
        return self._section(TWISTS)

    @property
    def idle_twists(self) -> list[Measure]:
        return [measure for measure in self.twists if not measure.estimate.value]

    @property
    def sides(self) -> list[Measure]:
        """The wins of each team or, without teams, of each player."""
        return self.teams or self.players

    @property
    def opener(self) -> Measure | None:
        """The wins of the side that goes first."""
        return self.measures.get(FIRST_TEAM_WINS if self.teams else "first_wins")

    def wins_of(self, seat: int) -> Measure:
        return self.sides[self.trial.engine().side_of(seat)]

    @property
    def median(self) -> int:
        return percentile(self.lengths, 0.5)

    @property
    def histogram(self) -> list[Bar]:
        return histogram(self.lengths)


def summarise(trial: Trial, tally: Tally) -> Report:
    measures, left_out = {}, {}
    for key, gauge in gauges_of(trial).items():
        if key in (EVERYONE_WINS, NOBODY_WINS) and not (tally.is_shared or tally.sums[key].part):
            continue
        if reason := obstacle(key, tally):
            left_out[key] = reason
        else:
            measures[key] = Measure(gauge, gauge.estimator(tally.sums[key]), tally.sums[key])
    counts = tally.games, tally.moves, tally.unfinished, tally.lengths
    return Report(trial, *counts, measures, left_out, tally.is_shared)


def obstacle(key: str, tally: Tally) -> str:
    """Why a measure cannot be taken, or would say nothing but how it was defined."""
    sums = tally.sums
    if not sums[key].whole and tally.is_shared:
        return TOGETHER
    if not sums[key].whole:
        return "no side match finished" if key == SKILL and tally.lengths else NONE_FINISHED
    if key == "comebacks" and not tally.open_games:
        return "in no game was anybody behind at halfway who could still win"
    if key == SKILL and sums[CHOICES].whole and not sums[CHOICES].part:
        return "nobody ever had a choice to make"
    return ""
