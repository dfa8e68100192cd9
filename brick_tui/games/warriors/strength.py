"""Squads and savings as strength, by which the review judges a position."""

from functools import lru_cache
from math import sqrt

from brick_tui.games.warriors.bots.battle import Force, force_of
from brick_tui.games.warriors.bots.matchup import BOOST_YIELD, against, against_ranks
from brick_tui.games.warriors.bots.rank_stats import Damage, stats_of
from brick_tui.games.warriors.camp import promotion_gold
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import Side

HIT_YIELD = 0.7  # some of a big hit is wasted on a figure that has less health left


class Strength:
    """Strength is the sum of `Matchup.power`."""

    def __init__(self, engine: WarriorsEngine) -> None:
        self.engine, self.ranks, self.stats = engine, engine.ranks, stats_of(engine)
        rules, (one, two) = engine.rules, engine.opening_sides
        self.usual = against_ranks(self.stats, one.ranks + two.ranks)
        opening = force_of(self.usual, zip(one.ranks, one.health, strict=True))
        self.blow, self.variance = opening.blow, opening.noise * opening.blow
        bargains = (self.usual.full_power[r.index] / max(1, r.gold) for r in engine.camp.recruits)
        # Where gold wins, it is the score instead.
        self.gold_worth = 0.0 if rules.rules.victory == "gold" else max(bargains, default=0.0)
        self.battle_swing = (self.lasting(0, one) + self.lasting(1, two)) / 4
        self.battle_score = {
            "battles": 1.0,
            "gold": max(1, abs(rules.rewards.winner_gold - rules.rewards.loser_gold)),
            "knockouts": max(1, self.stats.usual_prize),
        }[rules.rules.victory]

    def lasting(self, seat: int, side: Side) -> float:
        """The strength that a side will bring to its next battle, before it trades."""
        staying = side.ranks[: self.engine.places_kept(seat)]
        return sum(self.usual.full_power[rank] for rank in staying)

    def savings(self, side: Side) -> float:
        """The strength that gold and tokens could add in a later battle."""
        token_worth = max(self.usual.values[rank].best.rate for rank in side.ranks) / BOOST_YIELD
        return side.purse.gold * self.gold_worth + side.purse.tokens * token_worth / 2

    def wants_tribute(self, side: Side) -> bool:
        """Whether only tribute stands between the side and a promotion."""
        purse = side.purse
        return any(
            purse.gold >= promotion_gold(purse, rank)
            and purse.tribute < rank.tribute
            and not rank.promoted_from.isdisjoint(side.ranks)
            for rank in self.engine.camp.promotions
        )

    def duel_edge(self, one: Side, two: Side) -> float:
        """As `edge`, for the two figures in the arena."""
        first, second = (
            against_ranks(self.stats, (enemy.ranks[enemy.active - 1],)).power(
                side.ranks[side.active - 1], side.health[side.active - 1]
            )
            for side, enemy in ((one, two), (two, one))
        )
        return (first - second) / sqrt(self._scatter(min(first, second)))

    def _scatter(self, strength: float) -> float:
        """The variance of a lead, by the time that strikes have worn this much strength away."""
        return 2 * strength * self.variance + self.blow**2

    def points_down(self, side: Side) -> float:
        """Knockout points that wounds have all but given away."""
        return sum(
            self.ranks[rank].points * (1 - health / self.ranks[rank].health) / 2
            for rank, health in zip(side.ranks, side.health, strict=True)
            if health
        )

    def edge(self, one: Side, two: Side) -> float:
        """How far the first side is ahead in this battle, in standard deviations."""
        mine, theirs = (
            force_of(against(self.stats, enemy), zip(side.ranks, side.health, strict=True))
            for side, enemy in ((one, two), (two, one))
        )
        extras = self._tokens_left(one, mine, theirs), self._tokens_left(two, theirs, mine)
        lead = mine.power + extras[0].mean - theirs.power - extras[1].mean
        variance = self._scatter(min(mine.power, theirs.power))
        return lead / sqrt(variance + extras[0].variance + extras[1].variance)

    def _tokens_left(self, side: Side, force: Force, enemy: Force) -> Damage:
        """The strength that a side's tokens will destroy, beyond what strikes would."""
        use = force.use
        if not use.price:
            return Damage(0.0, 0.0)
        number = min(
            side.purse.tokens // use.price + (side.boosted or side.guarded),
            force.use_health / (2 * self.blow) + 1,
            enemy.power / ((force.blow + use.damage) * self.blow) + 1,
        )
        scale = HIT_YIELD * self.blow
        gain = use.damage * scale + use.health * force.blow
        return Damage(number * gain, number * max(0.0, use.variance) * scale**2)


strength_of = lru_cache(maxsize=16)(Strength)
