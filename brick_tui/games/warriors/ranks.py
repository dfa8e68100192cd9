"""Each rank's numbers and dice, in the form that the engine reads fastest."""

from typing import NamedTuple

from brick_tui.core.dice import Die
from brick_tui.games.warriors.settings import WarriorsRules

BASIC, UPGRADED, SUPERB = range(3)
RANK_NAMES = ("basic", "upgraded", "superb")


class Rank(NamedTuple):
    name: str
    health: int
    points: int
    gold: int
    tribute: int
    strike_dice: tuple[Die, ...]
    boost_dice: tuple[Die, ...]
    """Attack dice and then the multiplier. Empty for a rank that cannot boost."""
    boost_tokens: int


def ranks_in_play(rules: WarriorsRules) -> tuple[Rank, ...]:
    attack = Die("attack", rules.dice.attack_faces)
    multiplier = Die("multiplier", rules.dice.multiplier_faces)

    def rank(name: str) -> Rank:
        given = rules.ranks[name]
        strike = (attack,) * given.attack_dice
        plain = Rank(name, given.health, given.points, given.gold, 0, strike, (), 0)
        if not given.can_boost:
            return plain
        return plain._replace(
            tribute=given.tribute,
            boost_dice=(*strike, *(attack,) * given.boost_extra_dice, multiplier),
            boost_tokens=given.boost_tokens,
        )

    names = RANK_NAMES if rules.ranks.superb.enabled else RANK_NAMES[:SUPERB]
    return tuple(rank(name) for name in names)
