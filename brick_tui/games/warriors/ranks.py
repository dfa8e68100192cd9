"""Each rank's numbers, dice and names, in the form that the engine reads fastest."""

import re
from dataclasses import dataclass
from functools import lru_cache

from brick_tui.core.dice import Die
from brick_tui.games.warriors.settings import STANDARD_RANKS, WarriorsRules

BASIC = 0
RESERVE_RANK = "upgraded"  # the reserve pays for promotions to this rank alone

_TAKES_AN = re.compile("(?!uni|us[aeiu]|eu|one)[aeiou]", re.IGNORECASE)


@dataclass(frozen=True, eq=False, slots=True)
class Rank:
    """Compared by identity, so that it is cheap to use as a key."""

    index: int
    name: str
    title: str
    look: str
    health: int
    points: int
    gold: int
    tribute: int
    armour: int
    bonus: tuple[int, ...]
    """What its hits gain, by the target's rank."""
    strikes_first: bool
    strike_dice: tuple[Die, ...]
    boost_dice: tuple[Die, ...]
    """Attack dice and then the multiplier. Empty for a rank that cannot boost."""
    boosted_dice: tuple[Die, ...]
    """The same for any rank, since a twist can hand one figure's boost to another."""
    boost_tokens: int
    explodes_on: frozenset[int]
    promoted_from: frozenset[int]
    recruitable: bool
    enabled: bool

    @property
    def noun(self) -> str:
        """ "knight" or "upgraded figure": the standard ranks' names are adjectives."""
        return f"{self.title} figure" if self.title in STANDARD_RANKS else self.title

    @property
    def a_noun(self) -> str:
        if self.title.lower().startswith(("a ", "an ", "the ")):
            return self.noun
        return f"{'an' if _TAKES_AN.match(self.title) else 'a'} {self.noun}"

    @property
    def status(self) -> str:
        """What a figure of this rank is: "a knight" or "upgraded"."""
        return self.title if self.title in STANDARD_RANKS else self.a_noun


@lru_cache(32)
def ranks_of(rules: WarriorsRules) -> tuple[Rank, ...]:
    names = list(rules.ranks)
    multiplier = Die("multiplier", rules.dice.multiplier_faces)

    def rank(index: int, name: str) -> Rank:
        given = rules.ranks[name]
        attack = Die("attack", given.attack_faces)
        boost = (attack,) * (given.attack_dice + given.boost_extra_dice) + (multiplier,)
        return Rank(
            index=index,
            name=name,
            title=given.name,
            look=given.look,
            health=given.health,
            points=given.points,
            gold=given.gold,
            tribute=given.tribute,
            armour=given.armour,
            bonus=tuple(given.bonus_against.get(target, 0) for target in names),
            strikes_first=given.strikes_first,
            strike_dice=(attack,) * given.attack_dice,
            boost_dice=boost if given.can_boost else (),
            boosted_dice=boost,
            boost_tokens=given.boost_tokens if given.can_boost else 0,
            explodes_on=frozenset(rules.dice.explode_on).intersection(given.attack_faces),
            promoted_from=frozenset(map(names.index, given.promoted_from)),
            recruitable=given.recruitable,
            enabled=given.enabled,
        )

    return tuple(rank(index, name) for index, name in enumerate(names))
