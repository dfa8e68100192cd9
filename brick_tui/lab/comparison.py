"""What differs between reports, and whether chance alone could explain it."""

from collections.abc import Sequence
from math import sqrt
from typing import NamedTuple

from brick_tui.core.rule_settings import differences
from brick_tui.lab.report import Measure, Report
from brick_tui.lab.statistics import SIGNIFICANCE, Z_95, holm, p_value


class Change(NamedTuple):
    before: Measure
    after: Measure
    p_value: float
    """Adjusted for every other change that was looked for in the same run."""

    @property
    def beyond_noise(self) -> bool:
        return self.p_value < SIGNIFICANCE

    @property
    def rose(self) -> bool:
        return self.after.estimate.value > self.before.estimate.value

    @property
    def sentence(self) -> str:
        words = self.after.more if self.rose else self.after.less
        return f"{words}: {self.after.show()}, where it was {self.before.show()}."


class Comparison(NamedTuple):
    base: Report
    variant: Report
    changes: list[Change]

    @property
    def settings(self) -> list[str]:
        """What the variant's rules say differently, if they are for the same game."""
        rules, base = self.variant.trial.rules, self.base.trial.rules
        return list(map(str, differences(rules, base))) if rules.game == base.game else []

    @property
    def findings(self) -> list[str]:
        return [change.sentence for change in self.changes if change.beyond_noise]

    @property
    def verdict(self) -> str:
        """What to make of everything that is not a finding."""
        rest = "Any other difference is within noise." if self.findings else ""
        games = min(self.base.games, self.variant.games)
        blur = Z_95 * sqrt(0.5 / games)
        hidden = (
            f"A shift in wins of about {blur * 100:.{0 if blur > 0.02 else 1}f} points "
            "could hide in this many games."
            if blur < 0.3
            else "These games are too few to show much."
        )
        return f"{rest or 'No difference is beyond noise.'} {hidden}"


def compare(base: Report, variants: Sequence[Report]) -> list[Comparison]:
    """Each variant against the base, with at most a 5% risk of any false finding among them all."""
    pairs = [_pairs(base, variant) for variant in variants]
    raw = [p_value(before.estimate, after.estimate) for paired in pairs for before, after in paired]
    adjusted = iter(holm(raw))
    return [
        Comparison(base, variant, [Change(*pair, next(adjusted)) for pair in paired])
        for variant, paired in zip(variants, pairs, strict=True)
    ]


def telling_measures(report: Report) -> list[Measure]:
    """With two players, the second's wins only mirror the first's."""
    shown = 1 if len(report.trial.players) == 2 else None
    return [*report.players[:shown], *report.turn_order[:shown], *report.others.values()]


def _pairs(base: Report, variant: Report) -> list[tuple[Measure, Measure]]:
    known = {measure.key: measure for measure in base.measures}
    return [(known[after.key], after) for after in telling_measures(variant) if after.key in known]
