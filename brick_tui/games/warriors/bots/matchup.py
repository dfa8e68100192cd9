"""What each rank, and each token, is worth against one enemy squad."""

from collections import Counter
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

from brick_tui.games.warriors.bots.rank_stats import REROLLED, Damage, RankStats
from brick_tui.games.warriors.state import BOOST, GUARD, HEAL, REROLL, Side

BOOST_YIELD = 0.85  # the rest of a boost's damage is wasted on a figure that has already fainted
LEAST_LIFE = 0.3  # of its health: what a figure is still worth against blows that land first


class Use(NamedTuple):
    """A way to spend tokens."""

    rate: float
    """The power that it is worth, for each token."""
    damage: float
    variance: float
    health: float
    """What it adds to the damage of a strike, to its variance, and to the figure's health."""
    price: int
    verb: str

    @property
    def turns(self) -> float:
        """The turns that pass, for each one on which it is worth using."""
        return 1 / REROLLED if self.verb == REROLL else 1.0


NO_USE = Use(0.0, 0.0, 0.0, 0.0, 0, "")


class RankValue(NamedTuple):
    strike: Damage
    taken: float
    """The enemy's mean strike on it."""
    forestalled: float
    """The part of that which lands before its own."""
    haste: float
    """How many times further its health goes, since its own blows land first."""
    boost: Use
    other: Use
    """The best use of tokens besides a boost."""
    best: Use


class Matchup:
    def __init__(self, stats: RankStats, enemies: tuple[tuple[int, int], ...]) -> None:
        """From each of the enemy's ranks, and how many it has of them."""
        self.stats, self.ranks, self.overkill = stats, stats.ranks, stats.overkill
        total = sum(n * self.ranks[rank].health for rank, n in enemies)
        self._shares = [(rank, n * self.ranks[rank].health / total) for rank, n in enemies]
        self.values = [self._value(rank.index) for rank in self.ranks]
        usual = max(self.values[rank].taken for rank in stats.in_play)
        self.full_power = [
            self.power(rank.index, rank.health)
            * value.haste
            * (usual / max(value.taken, usual / 4))
            for rank, value in zip(self.ranks, self.values, strict=True)
        ]
        """That of an unhurt figure, with the enemy's power that its armour or haste takes away."""
        self.worth = [
            power + value.boost.rate / 2
            for power, value in zip(self.full_power, self.values, strict=True)
        ]
        """As `full_power`, with something for being able to boost."""
        promotions = stats.camp.promotions
        self.promotions = sorted(promotions, key=lambda rank: -self.worth[rank.index])

    def power(self, rank: int, health: float) -> float:
        """Health times damage. A duel costs both figures the same amount of it, on average."""
        value, life = self.values[rank], health + self.overkill
        return max(life - value.forestalled, LEAST_LIFE * life) * value.strike.mean

    def _value(self, index: int) -> RankValue:
        rank, stats = self.ranks[index], self.stats
        mean = variance = extra = scatter = rerolled = taken = guarded = forestalled = spared = 0.0
        for enemy, share in self._shares:
            mine, theirs = stats.pairing(index, enemy), stats.pairing(enemy, index)
            mean += share * mine.strike.mean
            variance += share * mine.strike.variance
            extra += share * (mine.boost.mean - mine.strike.mean)
            scatter += share * (mine.boost.variance - mine.strike.variance)
            rerolled += share * mine.rerolled
            taken += share * theirs.strike.mean
            guarded += share * theirs.guarded
            if self.ranks[enemy].strikes_first and not rank.strikes_first:
                forestalled += share * theirs.strike.mean
            elif rank.strikes_first and not self.ranks[enemy].strikes_first:
                life = self.ranks[enemy].health + self.overkill
                spared += share * min(mine.strike.mean / life, 1 - LEAST_LIFE)

        def use(verb: str, price: int, damage: float, health: float, variance: float = 0.0) -> Use:
            if not price or damage + health <= 0:
                return NO_USE
            rate = (damage * BOOST_YIELD * taken + health * mean) / price
            return Use(round(rate, 9), damage, variance, health, price, verb)

        prices = stats.actions.prices
        boost = use(BOOST, rank.boost_tokens, extra, 0.0, scatter)
        other = max(
            use(GUARD, prices.get(GUARD, 0), 0.0, guarded),
            use(HEAL, prices.get(HEAL, 0), 0.0, min(stats.actions.heal, rank.health / 2)),
            use(REROLL, stats.rules.actions.reroll.tokens, rerolled, 0.0),
        )
        strike = Damage(mean, variance)
        return RankValue(
            strike, taken, forestalled, 1 / (1 - spared), boost, other, max(boost, other)
        )


_matchup = lru_cache(2048)(Matchup)


@lru_cache(4096)
def against_ranks(stats: RankStats, ranks: tuple[int, ...]) -> Matchup:
    counted = tuple(sorted(Counter(ranks).items())) if stats.counters else ()
    return _matchup(stats, counted or ((stats.in_play[0], 1),))


def against(stats: RankStats, enemy: Side) -> Matchup:
    """Against the figures that a side has standing."""
    return against_ranks(stats, tuple(compress(enemy.ranks, enemy.health)))
