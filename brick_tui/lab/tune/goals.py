"""What is wanted of a measure, and how far games are from it."""

import re
from math import inf, log, sqrt
from typing import NamedTuple

from brick_tui.core.errors import SetupError
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import listing, quote
from brick_tui.lab.catalogue import Gauge, gauges_of
from brick_tui.lab.lengths import percentile
from brick_tui.lab.report import obstacle
from brick_tui.lab.statistics import Z_95, Estimate
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import Trial

PERCENTILES = {"median_turns": ("Median turns", 0.5), "p90_turns": ("Turns of nine in ten", 0.9)}
_BOUND = r"\s*(\d{1,12}(?:\.\d{1,20})?|\.\d{1,20})?\s*(%?)\s*"
_EXAMPLE = "first_wins=0.47..0.53"


class Goal(NamedTuple):
    gauge: Gauge
    low: float = 0.0
    high: float = inf

    @property
    def key(self) -> str:
        return self.gauge.key

    @property
    def has_ceiling(self) -> bool:
        return self.high < (1 if self.gauge.is_percentage else inf)

    def __str__(self) -> str:
        low, high = (
            f"{round(bound * 100, 2):g}%" if self.gauge.is_percentage else f"{round(bound, 2):g}"
            for bound in (self.low, self.high)
        )
        if not self.has_ceiling:
            return f"at least {low}"
        return f"{low} to {high}" if self.low else f"at most {high}"

    def holds(self, value: float) -> bool:
        return self.low <= value <= self.high

    def estimate(self, tally: Tally) -> Estimate | None:
        """None if these games could not take the measure."""
        if self.key not in PERCENTILES:
            return None if obstacle(self.key, tally) else self.gauge.estimator(tally.sums[self.key])
        if not (games := tally.lengths.total()):
            return None
        _, share = PERCENTILES[self.key]
        reach = Z_95 * sqrt(share * (1 - share) / games)
        shares = share, share - reach, min(1.0, share + reach)
        value, low, high = (percentile(tally.lengths, each) for each in shares)
        return Estimate(value, low, high, games)

    def miss(self, value: float, margin: float = 0.0) -> float:
        """How far a value is from being inside by this margin, on one scale for all measures."""
        margin = min(margin, (self.high - self.low) / 4)
        low = self.low + margin if self.low else 0.0
        high = self.high - margin if self.has_ceiling else inf
        edge = min(max(value, low), high)
        if self.gauge.is_percentage:
            return abs(value - edge) / sqrt(max(0.02, edge * (1 - edge)))
        return abs(log((max(0.0, value) + 0.5) / (edge + 0.5)))


def wantable(trial: Trial) -> dict[str, Gauge]:
    lengths = {
        key: Gauge(key, title, "", "", is_percentage=False)
        for key, (title, _) in PERCENTILES.items()
    }
    return gauges_of(trial) | lengths


def read_goal(text: str, trial: Trial) -> Goal:
    """MEASURE=LOW..HIGH, where either end may be left out. Raises `SetupError`."""
    key, _, span = (part.strip() for part in text.partition("="))
    if not (ends := re.fullmatch(rf"{_BOUND}\.\.{_BOUND}", span)) or not (ends[1] or ends[3]):
        raise SetupError(
            f"{quote(text)} is not MEASURE=LOW..HIGH. Write it like {_EXAMPLE}, "
            "or leave one end open, like turns=..16."
        )
    gauge = _gauge(key.lower().replace("-", "_"), trial)
    is_percent = bool(ends[2] or ends[4])
    if is_percent and not gauge.is_percentage:
        raise SetupError(f"{gauge.key} is a count, not a share. Leave out the % sign.")
    low, high = (
        float(f"{end}e-2" if is_percent else end) if end else None for end in ends.group(1, 3)
    )
    if gauge.is_percentage and max(low or 0, high or 0) > 1:
        raise SetupError(
            f"{gauge.key} is a share from 0 to 1, which {quote(span)} is not. "
            f"Write it like {gauge.key}=0.47..0.53."
        )
    goal = Goal(gauge, low or 0.0, (1.0 if gauge.is_percentage else inf) if high is None else high)
    if goal.low > goal.high:
        raise SetupError(f"{quote(text)} runs backwards. Put the lower end first.")
    return goal


def _gauge(key: str, trial: Trial) -> Gauge:
    gauges = wantable(trial)
    for known, gauge in gauges.items():
        if known.lower().replace("-", "_") == key:
            return gauge
    raise SetupError(
        f"Games of {trial.rules.name} between {len(trial.players)} players have no measure "
        f"{quote(key)}.{did_you_mean(closest(key, gauges))} Use {listing(gauges, 'or')}."
    )
