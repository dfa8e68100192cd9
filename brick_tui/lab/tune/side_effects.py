"""What a change does besides meeting its goals."""

from collections.abc import Collection
from math import log

from brick_tui.lab.comparison import Change, compare
from brick_tui.lab.report import Report
from brick_tui.lab.statistics import Estimate
from brick_tui.lab.tally import CUT_SHORT, FIRST_TEAM_WINS, Tally
from brick_tui.lab.trial import SKILL, Trial

LARGE_SHIFT = 0.05  # of a share
_LARGE_RATIO = 1.25  # of a count
_LENGTHS = {"turns", "median_turns", "p90_turns"}


def harm(tally: Tally, base: Tally, trial: Trial, wanted: Collection[str]) -> float:
    """How much worse the games surely are than the base's, in shares that no goal is about."""
    engine = trial.engine()
    opener = FIRST_TEAM_WINS if len(engine.teams) < engine.seats else "first_wins"
    ideals = {CUT_SHORT: 0.0, "ties": 0.0, "lost_dice": 0.0, "comebacks": 0.5}
    if not any(key.endswith("_wins") for key in wanted):
        ideals[opener] = 1 / len(engine.teams)
    return sum(
        max(0.0, _gap(tally.sums[key].share(), ideal) - abs(base.sums[key].share().value - ideal))
        for key, ideal in ideals.items()
        if key not in wanted and tally.sums[key].whole and base.sums[key].whole
    )


def _gap(share: Estimate, ideal: float) -> float:
    """From the ideal to the nearest value that these games make likely."""
    return max(0.0, (share.low + share.value) / 2 - ideal, ideal - (share.high + share.value) / 2)


def side_effects(before: Report, after: Report, wanted: Collection[str]) -> list[Change]:
    """The large changes beyond noise that nobody asked for."""
    about_length = not _LENGTHS.isdisjoint(wanted)
    about_wins = any(key.endswith("_wins") for key in wanted)

    def is_unasked(change: Change) -> bool:
        # Shorter games have fewer of everything, and a fairer one gives skill more say.
        if not change.after.gauge.is_percentage:
            return not about_length
        return not (
            about_wins and (change.is_of_wins or (change.after.key == SKILL and change.rose))
        )

    return [
        change
        for change in compare(before, [after])[0].changes
        if change.after.key not in wanted
        and change.beyond_noise
        and _is_large(change)
        and is_unasked(change)
    ]


def _is_large(change: Change) -> bool:
    before, after = change.before.estimate.value, change.after.estimate.value
    if change.after.gauge.is_percentage:
        return abs(after - before) >= LARGE_SHIFT
    return abs(log((after + 0.5) / (before + 0.5))) >= log(_LARGE_RATIO)
