"""What the lab and the review measure in Warriors of Brick."""

from collections import Counter
from functools import lru_cache
from math import ceil, log, sqrt, tanh

from brick_tui.core.measures import Features, Measures
from brick_tui.games.warriors.bots.rank_stats import Blow, almanac_of
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import BASIC, UPGRADED
from brick_tui.games.warriors.state import (
    BOOST,
    PROMOTE,
    RECRUIT,
    ROLL,
    BattleEnded,
    Fainted,
    Side,
    State,
)

_NEVER_SURE = 0.001


class WarriorsMeasures(Measures):
    highlights = (Fainted, BattleEnded)
    weights = (0.7, 0.0, 0.4, 1.5, 0.5, 1.0)

    def starts_turn(self, state: State) -> bool:
        return state.awaiting == ROLL and state.seat == state.lead

    def counts(self, verbs: Counter[str], last: State) -> dict[str, int]:
        return {
            "battles": last.battle,
            "boosts": verbs[BOOST],
            "promotions": verbs[PROMOTE],
            "recruits": verbs[RECRUIT],
        }

    def is_quiet(self, state: State) -> bool:
        return self.starts_turn(state)

    def features(self, engine: WarriorsEngine, state: State) -> list[Features | None]:
        """Three views of the score and this battle, then squads, savings and tribute at stake."""
        rules, arms = engine.rules, _arms(engine)
        one, two = state.sides
        scores = engine.scores(state)
        lead = scores[0] - scores[1]
        fewest, most = _battles_to_come(engine, state)
        if rules.rules.victory == "battles" and abs(lead) > most + 1:
            sure = (0.0,) * len(self.weights)
            return [sure, None] if lead > 0 else [None, sure]
        later = (fewest + most) / 2
        lead_in_battles = lead / arms.battle_score
        if rules.rules.victory == "knockouts":
            lead_in_battles += (arms.points_down(two) - arms.points_down(one)) / arms.battle_score
        this_battle = _logistic(1.6 * arms.edge(one, two))
        level = 1.6 / sqrt(later + 0.1)
        closeness = 1 / sqrt(1 + lead_in_battles**2)
        # Squads and savings matter most if the score will be close after this battle.
        future = (
            this_battle / (1 + (lead_in_battles + 1) ** 2)
            + (1 - this_battle) / (1 + (lead_in_battles - 1) ** 2)
        ) * (min(1.0, later) / arms.battle_swing)
        this_duel = _logistic(1.6 * arms.duel_edge(one, two))
        at_stake = this_duel * arms.wants_tribute(one) - (1 - this_duel) * arms.wants_tribute(two)
        signs = (
            _prospects(lead_in_battles, this_battle, level),
            _prospects(lead_in_battles, this_battle, level + 2),
            _prospects(tanh(lead_in_battles), this_battle, 1.0) * min(1.0, later),
            (arms.lasting(0, one) - arms.lasting(1, two)) * future,
            (arms.savings(one) - arms.savings(two)) * future,
            at_stake * closeness * 4 * this_battle * (1 - this_battle),
        )
        return [tuple([sign / 2 for sign in signs]), tuple([-sign / 2 for sign in signs])]

    def effort(self, engine: WarriorsEngine) -> float:
        rules = engine.rules
        squad = rules.limits.squad if rules.rules.recruits_stay else rules.setup.squad
        return max(1.0, sqrt(squad / 8))


def _logistic(log_odds: float) -> float:
    return (1 + tanh(log_odds / 2)) / 2


def _prospects(lead: float, this_battle: float, worth: float) -> float:
    """Log odds of victory, if each battle of the lead after this one adds `worth` to them."""
    if_won, if_lost = _logistic((lead + 1) * worth), _logistic((lead - 1) * worth)
    chance = this_battle * if_won + (1 - this_battle) * if_lost
    return log((chance + _NEVER_SURE) / (1 - chance + _NEVER_SURE))


def _battles_to_come(engine: WarriorsEngine, state: State) -> tuple[int, int]:
    """The fewest and the most battles that can follow this one, draws aside."""
    play, rewards = engine.rules.rules, engine.rules.rewards
    if play.end == "battles":
        return play.battles - state.battle, play.battles - state.battle
    needs = [play.winnings - side.purse.winnings for side in state.sides]
    fewest = ceil(min(needs) / max(1, rewards.winner_gold, rewards.loser_gold))
    most = (sum(needs) - 2) // max(1, rewards.winner_gold + rewards.loser_gold) + 1
    if least := min(rewards.winner_gold, rewards.loser_gold):
        most = min(most, ceil(min(needs) / least))  # even losing brings the end nearer
    return fewest - 1, max(fewest, most) - 1


class _Arms:
    """Squads as might, which is the sum of `Almanac.power`."""

    def __init__(self, engine: WarriorsEngine) -> None:
        self.ranks = ranks = engine.ranks
        rules = engine.rules
        self.almanac = almanac_of(engine)
        self.strikes, self.boosts = self.almanac.strikes, self.almanac.boosts
        self.usual = self.strikes[BASIC].mean
        boost, strike = self.boosts[UPGRADED], self.strikes[UPGRADED]
        self.token_worth = (boost.mean - strike.mean) * self.usual
        self.gold_worth = self.might(BASIC, ranks[BASIC].health) / max(1, ranks[BASIC].gold)
        if rules.rules.victory == "gold":
            self.gold_worth = 0.0  # it is the score instead
        opening = engine.start().sides
        self.kept = [None if rules.rules.recruits_stay else len(side.ranks) for side in opening]
        self.battle_swing = self.lasting(0, opening[0]) / 2
        self.battle_score = {
            "battles": 1.0,
            "gold": max(1, abs(rules.rewards.winner_gold - rules.rewards.loser_gold)),
            "knockouts": max(1, ranks[BASIC].points, ranks[UPGRADED].points),
        }[rules.rules.victory]

    def might(self, rank: int, health: int) -> float:
        return self.almanac.power(rank, health) if health else 0.0

    def lasting(self, seat: int, side: Side) -> float:
        """The might that a side will bring to its next battle, before it trades."""
        staying = side.ranks[: self.kept[seat]]
        return sum(self.might(rank, self.ranks[rank].health) for rank in staying)

    def savings(self, side: Side) -> float:
        """The might that gold and tokens could add in a later battle."""
        usable = side.purse.tokens if max(side.ranks) > BASIC else 0
        return side.purse.gold * self.gold_worth + usable * self.token_worth / 2

    def wants_tribute(self, side: Side) -> bool:
        """Whether only tribute stands between the side and a promotion."""
        purse, price = side.purse, self.ranks[UPGRADED]
        can_pay = purse.reserve > 0 or purse.gold >= price.gold
        return can_pay and purse.tribute < price.tribute and BASIC in side.ranks

    def duel_edge(self, one: Side, two: Side) -> float:
        """As `edge`, for the two figures in the arena."""
        first, second = (
            self.might(side.ranks[side.active - 1], side.health[side.active - 1])
            for side in (one, two)
        )
        return (first - second) / sqrt(self._scatter(min(first, second)))

    def _scatter(self, might: float) -> float:
        """The variance of a lead, by the time that strikes have worn this much might away."""
        return 2 * might * self.strikes[BASIC].variance + self.usual**2

    def points_down(self, side: Side) -> float:
        """Knockout points that wounds have all but given away."""
        return sum(
            self.ranks[rank].points * (1 - health / self.ranks[rank].health) / 2
            for rank, health in zip(side.ranks, side.health, strict=True)
            if health
        )

    def edge(self, one: Side, two: Side) -> float:
        """How far the first side is ahead in this battle, in standard deviations."""
        mights = [sum(map(self.might, side.ranks, side.health)) for side in (one, two)]
        variance = self._scatter(min(mights))
        extras = [self._boosts_left(one, mights[1]), self._boosts_left(two, mights[0])]
        lead = mights[0] + extras[0].mean - mights[1] - extras[1].mean
        return lead / sqrt(variance + extras[0].variance + extras[1].variance)

    def _boosts_left(self, side: Side, enemy_might: float) -> Blow:
        """The might that a side's boosts will destroy, beyond what strikes would."""
        standing = [rank for rank, health in zip(side.ranks, side.health, strict=True) if health]
        best = max(standing)
        boost = self.boosts[best]
        if best == BASIC:
            return Blow(0.0, 0.0)
        life = sum(h for rank, h in zip(side.ranks, side.health, strict=True) if rank > BASIC)
        price = self.ranks[best].boost_tokens
        number = min(
            side.purse.tokens // price + side.boosted if price else life,
            life / (2 * self.usual) + 1,
            enemy_might / (boost.mean * self.usual) + 1,
        )
        # Some of a big hit is wasted on a figure that has less health left.
        scale = 0.7 * self.usual
        extra = boost.mean - self.strikes[best].mean
        return Blow(number * extra * scale, number * boost.variance * scale**2)


_arms = lru_cache(maxsize=16)(_Arms)
