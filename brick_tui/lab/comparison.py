"""What differs between reports, and whether chance alone could explain it."""

from collections.abc import Sequence
from math import ceil, inf
from typing import NamedTuple

from brick_tui.lab.report import Measure, Report
from brick_tui.lab.statistics import SIGNIFICANCE, Shift, holm, holm_level, paired_shift
from brick_tui.rulesets.differences import differences

_USELESS_BLUR = 0.3


class Change(NamedTuple):
    before: Measure
    after: Measure
    shift: Shift
    p_value: float
    """Adjusted for every other change that was looked for in the same run."""

    @property
    def beyond_noise(self) -> bool:
        return self.p_value < SIGNIFICANCE

    @property
    def rose(self) -> bool:
        return self.shift.amount > 0

    @property
    def is_of_wins(self) -> bool:
        return bool(self.after.gauge.who)

    @property
    def sentence(self) -> str:
        words = self.after.gauge.more if self.rose else self.after.gauge.less
        return f"{words}: {self.after.show()}, where it was {self.before.show()}."


class Comparison(NamedTuple):
    base: Report
    variant: Report
    changes: list[Change]
    level: float
    """The plain p-value that one more finding would have needed."""

    @property
    def settings(self) -> list[str]:
        """What the variant's rules say differently, if they are for the same game."""
        rules, base = self.variant.trial.rules, self.base.trial.rules
        return list(map(str, differences(rules, base))) if rules.game == base.game else []

    @property
    def findings(self) -> list[str]:
        return [change.sentence for change in self.changes if change.beyond_noise]

    @property
    def blur(self) -> float | None:
        """The largest shift in wins that could well be missed. None if the games are too few."""
        blurs = [
            each.shift.blur(self.level, min(each.before.sums.games, each.after.sums.games))
            for each in self.changes
            if each.is_of_wins
        ]
        return blur if (blur := max(blurs, default=inf)) < _USELESS_BLUR else None

    @property
    def verdict(self) -> str:
        """What to make of everything that is not a finding."""
        rest = "Any other difference is within noise." if self.findings else ""
        hidden = "These games are too few to show much."
        if (blur := self.blur) is not None:
            points = ceil(blur * 100) if blur > 0.02 else ceil(blur * 1000) / 10
            hidden = f"A shift in wins of about {points} points could hide in this many games."
        return f"{rest or 'No difference is beyond noise.'} {hidden}"


def compare(base: Report, variants: Sequence[Report]) -> list[Comparison]:
    """Each variant against the base, with at most a 5% risk of any false finding among them all."""
    tests = [_tests(base, variant) for variant in variants]
    # A measure that came out the same in every game cannot raise a false alarm.
    adjusted = holm([shift.p_value for each in tests for _, _, shift in each if shift.error])
    level, p_values = holm_level(adjusted), iter(adjusted)
    return [
        Comparison(
            base,
            variant,
            [Change(*test, next(p_values) if test[2].error else 1.0) for test in each],
            level,
        )
        for variant, each in zip(variants, tests, strict=True)
    ]


def telling_measures(report: Report) -> list[Measure]:
    """Without those that only repeat another, as the second of two players' wins do."""
    shown = 0 if report.is_shared else 1 if len(report.sides) == 2 else None
    places = [] if report.teams else report.turn_order[:shown]
    return [*report.sides[:shown], *places, *report.others.values(), *report.twists]


def _tests(base: Report, variant: Report) -> list[tuple[Measure, Measure, Shift]]:
    return [
        (before, after, paired_shift(before.sums, after.sums))
        for after in telling_measures(variant)
        if (before := base.measures.get(after.key))
    ]
