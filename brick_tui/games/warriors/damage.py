"""A turn's blows: from what each side rolled, to the health that each figure has left."""

from brick_tui.core.engine import Events
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import Blow, Clashed, Side, build

Pair = tuple[int, int]


def through(
    only_higher: bool, one: Rank, two: Rank, by_one: int, by_two: int, guards: tuple[int, int]
) -> tuple[int, int]:
    """What is left of each figure's roll after bonuses, parrying, armour and guards."""
    by_one = by_one and by_one + one.bonus[two.index]
    by_two = by_two and by_two + two.bonus[one.index]
    if only_higher:
        by_one, by_two = by_one * (by_one > by_two), by_two * (by_two > by_one)
    by_one -= two.armour + guards[1]
    by_two -= one.armour + guards[0]
    return by_one if by_one > 0 else 0, by_two if by_two > 0 else 0


class Blows:
    def __init__(self, rules: WarriorsRules, ranks: tuple[Rank, ...]) -> None:
        self.ranks = ranks
        self.only_higher = rules.rules.blows == "higher"
        self.lead_first = rules.rules.blows == "lead-first"
        self.guard = rules.actions.guard.amount
        self.as_rolled = rules.rules.blows == "together" and not (
            self.guard
            or any(rank.armour or rank.strikes_first or any(rank.bonus) for rank in ranks)
        )

    def first(self, one: Rank, two: Rank, lead: int) -> int | None:
        """0 if the first figure's blow lands first, 1 if the second's does, else `None`."""
        if one.strikes_first != two.strikes_first:
            return int(two.strikes_first)
        return lead if self.lead_first else None

    def _fighters(self, sides: tuple[Side, Side]) -> tuple[Rank, Rank]:
        red, blue = sides
        return self.ranks[red.ranks[red.active - 1]], self.ranks[blue.ranks[blue.active - 1]]

    def arriving(self, sides: tuple[Side, Side], hits: Pair) -> Pair:
        """The damage that each side is about to deal."""
        if self.as_rolled:
            return hits
        guards = sides[0].guarded * self.guard, sides[1].guarded * self.guard
        return through(self.only_higher, *self._fighters(sides), *hits, guards)

    def land(
        self,
        sides: tuple[Side, Side],
        hits: Pair,
        lead: int,
        events: Events,
        twisted: Pair | None = None,
    ) -> tuple[tuple[Side, Side], Pair]:
        """Both sides with their boosts and guards used up, and what each dealt.

        `twisted` is what twists have made of the damage that was `arriving`.
        """
        red, blue = sides
        if self.as_rolled and events is None and twisted:
            return (wounded(red, twisted[1]), wounded(blue, twisted[0])), twisted
        one, two = self._fighters(sides)
        guards = red.guarded * self.guard, blue.guarded * self.guard
        by_one, by_two = twisted or through(self.only_higher, one, two, hits[0], hits[1], guards)
        first, too_late = self.first(one, two, lead), None
        if first == 0 and by_one >= blue.health[blue.active - 1]:
            by_two, too_late = 0, 1
        elif first == 1 and by_two >= red.health[red.active - 1]:
            by_one, too_late = 0, 0
        red, blue = wounded(red, by_two), wounded(blue, by_one)
        if events is not None:
            blows = (
                self._explain(one, two, hits[0], hits[1], guards[1], too_late == 0),
                self._explain(two, one, hits[1], hits[0], guards[0], too_late == 1),
            )
            numbers, ranks = (red.active, blue.active), (one.index, two.index)
            left = red.health[red.active - 1], blue.health[blue.active - 1]
            events.append(Clashed(numbers, (by_one, by_two), left, ranks, blows, first))
        return (red, blue), (by_one, by_two)

    def _explain(
        self, rank: Rank, target: Rank, hit: int, other: int, guard: int, too_late: bool
    ) -> Blow:
        bonus = hit and rank.bonus[target.index]
        against = other and other + target.bonus[rank.index]
        parried = self.only_higher and 0 < hit + bonus <= against
        arriving = 0 if parried or too_late else hit + bonus
        armour = min(arriving, target.armour)
        return Blow(hit, bonus, parried, armour, min(arriving - armour, guard), too_late)


_UNDECLARED = tuple(Side._field_defaults.values())[1:]


def wounded(side: Side, damage: int) -> Side:
    """With its declaration used up. Every turn comes here twice, so `Side()` is spared."""
    health, active = list(side.health), side.active
    left = health[active - 1] - damage
    health[active - 1] = left if left > 0 else 0
    return build(Side, (side.ranks, tuple(health), side.purse, active) + _UNDECLARED)  # noqa: RUF005
