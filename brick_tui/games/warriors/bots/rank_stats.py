"""What the bots know of a ruleset before play begins: how hard each rank hits each other one."""

from collections import Counter
from functools import lru_cache
from operator import add, mul
from statistics import median_high
from typing import NamedTuple

from brick_tui.games.warriors.camp import within_reach
from brick_tui.games.warriors.damage import through
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.hit_chances import Chances, attack_die, combined, face_chances
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.state import Purse

MOST_HITS = 42  # a roll with more outcomes is rounded to this many
MOST_REPLIES = 12  # the same, for the roll that a hit must beat
LEAST_DAMAGE = 0.01  # stands in for none, so that it can be divided by
MOST_OVERKILL = 1.25  # times the target's health: the rest of a boost is surely wasted
REROLLED = 0.3  # the share of rolls that are poor enough to throw again


class Damage(NamedTuple):
    """What one roll does."""

    mean: float
    variance: float


class Pairing(NamedTuple):
    """One rank attacking another."""

    strike: Damage
    """A boosted one, if boosts are free."""
    boost: Damage
    guarded: float
    """What the target's guard would take off a strike."""
    rerolled: float
    """What throwing a poor strike again would add."""


class RankStats:
    def __init__(self, engine: WarriorsEngine) -> None:
        # Large caches keep these stats, which must not keep a whole engine and its twists.
        self.rules, self.ranks, self.camp = engine.rules, engine.ranks, engine.camp
        self.blows, self.actions = engine.blows, engine.actions
        camp, starting = engine.camp, [rank for side in engine.opening_sides for rank in side.ranks]
        self.reach = [within_reach(rank.index, camp.promotions) for rank in engine.ranks]
        sources = {*starting, *(rank.index for rank in camp.recruits)}
        self.in_play = sorted(set().union(*(self.reach[rank] for rank in sources)))
        self.usual_prize = median_high(engine.ranks[rank].points for rank in self.in_play)
        self.dealt = lru_cache(None)(self._dealt)
        self.pairing = lru_cache(None)(self._pairing)
        self.overkill = sum(
            n * self.pairing(rank, starting[0]).strike.mean for rank, n in Counter(starting).items()
        ) / (2 * len(starting))
        """A figure hits back even as it falls, which is worth about this much health."""
        self.income = (self.rules.rewards.winner_gold + self.rules.rewards.loser_gold) / 2
        self.counters = any(
            engine.ranks[rank].strikes_first
            or self.pairing(rank, target) != self.pairing(rank, starting[0])
            for rank in self.in_play
            for target in self.in_play
        )
        """Whether it matters who fights whom."""

    def _pairing(self, attacker: int, target: int) -> Pairing:
        rank, enemy = self.ranks[attacker], self.ranks[target]
        boost = spread_of(self.dealt(rank, bool(rank.boost_dice), enemy))
        useful = min(1.0, MOST_OVERKILL * enemy.health / boost.mean)
        free = bool(rank.boost_dice) and not rank.boost_tokens
        dealt = sorted((min(hit, enemy.health), p) for hit, p in self.dealt(rank, free, enemy))
        strike = spread_of(tuple(dealt))
        guarded = sum(min(hit, self.blows.guard) * chance for hit, chance in dealt)
        poor, left = 0.0, REROLLED
        for hit, chance in dealt:
            poor, left = poor + hit * min(chance, left) / REROLLED, max(0.0, left - chance)
        boost = Damage(boost.mean * useful, boost.variance * useful**2)
        if free or not rank.boost_dice:
            boost = strike
        return Pairing(strike, boost, round(guarded, 9), round(strike.mean - poor, 9))

    def _dealt(self, rank: Rank, boosted: bool, enemy: Rank) -> Chances:
        only_higher = self.blows.only_higher
        replies: Chances = ((0, 1.0),)
        if only_higher:
            free = bool(enemy.boost_dice) and not enemy.boost_tokens
            replies = _rounded(rough_hits(enemy, free), MOST_REPLIES)

        def damage(hit: int, reply: int) -> int:
            return through(only_higher, rank, enemy, hit, reply, (0, 0))[0]

        return combined(rough_hits(rank, boosted), replies, damage)

    def battles_left(self, battle: int, one: Purse, two: Purse) -> float:
        """About how many battles remain, counting the one with this number."""
        play = self.rules.rules
        if play.end == "battles":
            return play.battles - battle + 1
        needed = play.winnings - max(one.winnings, two.winnings)
        return max(1.0, needed / max(self.income, 1))


stats_of = lru_cache(32)(RankStats)


@lru_cache(256)
def rough_hits(rank: Rank, boosted: bool) -> Chances:
    """The chance of each hit: exact for ordinary dice, and cheap for any."""
    die = _rounded(attack_die(rank), MOST_HITS)
    totals = rough_hits(rank, False) if boosted else die
    for _ in rank.boosted_dice[len(rank.strike_dice) + 1 :] if boosted else rank.strike_dice[1:]:
        totals = _rounded(combined(totals, die, add), MOST_HITS)
    if boosted:
        totals = _rounded(combined(totals, face_chances(rank.boosted_dice[-1]), mul), MOST_HITS)
    return totals


def _rounded(chances: Chances, most: int) -> Chances:
    """Neighbouring amounts merged into their mean, until there are few enough."""
    if len(chances) <= most:
        return chances
    groups = [[0.0, 0.0] for _ in range(most)]
    below = 0.0
    for amount, chance in sorted(chances):
        group = groups[min(most - 1, int((below + chance / 2) * most))]
        group[0] += amount * chance
        group[1] += chance
        below += chance
    return tuple((round(total / chance), chance) for total, chance in groups if chance)


def spread_of(chances: Chances) -> Damage:
    mean = sum(amount * chance for amount, chance in chances)
    variance = sum((amount - mean) ** 2 * chance for amount, chance in chances)
    return Damage(max(LEAST_DAMAGE, round(mean, 9)), round(variance, 9))
