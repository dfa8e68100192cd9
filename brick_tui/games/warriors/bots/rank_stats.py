"""What the bots know of a ruleset before play begins."""

from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean, pvariance
from typing import NamedTuple

from brick_tui.core.dice import Die
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import UPGRADED
from brick_tui.games.warriors.state import Purse


class Blow(NamedTuple):
    """The damage of one roll."""

    mean: float
    variance: float


def _added(dice: Sequence[Die]) -> Blow:
    faces = [int(face) for face in dice[0].faces]
    return Blow(len(dice) * fmean(faces), len(dice) * pvariance(faces))


def _multiplied(dice: Sequence[Die]) -> Blow:
    attack, times = _added(dice[:-1]), _added(dice[-1:])
    mean = attack.mean * times.mean
    square = (attack.variance + attack.mean**2) * (times.variance + times.mean**2)
    return Blow(mean, max(0.0, square - mean**2))


class Almanac:
    def __init__(self, engine: WarriorsEngine) -> None:
        self.rules = engine.rules
        ranks = engine.ranks
        self.strikes = [_added(rank.strike_dice) for rank in ranks]
        self.boosts = [
            _multiplied(rank.boost_dice) if rank.boost_dice else strike
            for rank, strike in zip(ranks, self.strikes, strict=True)
        ]
        self.overkill = self.strikes[0].mean / 2
        """A figure hits back even as it falls, which is worth about this much health."""
        self.full_power = [self.power(index, rank.health) for index, rank in enumerate(ranks)]
        self.promotions = sorted(
            range(UPGRADED, len(ranks)), key=self.full_power.__getitem__, reverse=True
        )
        """The ranks to promote to, best first."""
        self.income = (self.rules.rewards.winner_gold + self.rules.rewards.loser_gold) / 2

    def power(self, rank: int, health: float) -> float:
        """Health times damage. A duel costs both figures the same amount of it, on average."""
        return (health + self.overkill) * self.strikes[rank].mean

    def battles_left(self, battle: int, one: Purse, two: Purse) -> float:
        """About how many battles remain, counting the one with this number."""
        play = self.rules.rules
        if play.end == "battles":
            return play.battles - battle + 1
        needed = play.winnings - max(one.winnings, two.winnings)
        return max(1.0, needed / max(self.income, 1))


almanac_of = lru_cache(32)(Almanac)
