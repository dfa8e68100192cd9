"""Whether a campaign's result can still change.

The side that is behind is granted the best that could happen, whatever the dice and however badly
the other side plays. Each bound errs in its favour, so a game is never wrongly called decided.
"""

from math import ceil, inf

from brick_tui.games.warriors.camp import Camp, promotion_gold, within_reach
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import CAMP, State
from brick_tui.games.warriors.victory import conditions, outcome


def is_decided(rules: WarriorsRules, camp: Camp, state: State) -> bool:
    winners = outcome(rules.rules, state).winners
    return len(winners) == 1 and least_lead(rules, camp, state, winners[0]) > 0


def least_lead(rules: WarriorsRules, camp: Camp, state: State, seat: int) -> float:
    """Above 0 if the seat must win, and 0 if it must at least share the win."""
    if rules.twisted:
        return -inf  # a twist could turn any lead
    ahead, behind = state.sides[seat].purse, state.sides[1 - seat].purse
    battles, defeats = _most_battles(rules, state, seat)
    loses_all = False
    for condition in conditions(rules.rules):
        if condition == "battles":
            lead = ahead.battles_won - behind.battles_won - defeats
            # If that is level, it took every defeat. Only draws could add more battles.
            loses_all = battles == defeats
        elif condition == "gold":
            most = min(rules.limits.gold, behind.gold + _times(_best_pay(rules), battles))
            lead = _Leader(rules, camp, state, seat, battles).least_gold(loses_all) - most
        else:
            at_stake = _Leader(rules, camp, state, seat, battles).points_to_give()
            lead = ahead.knockout_points - behind.knockout_points - at_stake
        if lead:
            return lead
    return 0


def _most_battles(rules: WarriorsRules, state: State, seat: int) -> tuple[float, float]:
    """The most that can still be fought, counting this one, and the most that a seat can lose."""
    play, won, lost = rules.rules, rules.rewards.winner_gold, rules.rewards.loser_gold
    if play.end == "battles":
        return play.battles - state.battle + 1, play.battles - state.battle + 1
    mine, theirs = (play.winnings - state.sides[each].purse.winnings for each in (seat, 1 - seat))
    battles = min(
        _payments(min(mine, theirs), min(won, lost)),
        _payments(mine + theirs - 1, min(won + lost, 2 * lost)),
    )
    return battles, min(_payments(mine, lost), _payments(theirs, won))


def _payments(gold: int, each: int) -> float:
    """How many it takes to reach this much."""
    return max(1, ceil(gold / each)) if each else inf


def _times(amount: float, times: float) -> float:
    """Nothing is nothing, even for ever."""
    return amount * times if amount and times else 0


def _best_pay(rules: WarriorsRules) -> int:
    return max(rules.rewards.winner_gold, rules.rewards.loser_gold)


class _Leader:
    """The most that the side ahead could throw away in camp: gold, and figures worth points."""

    def __init__(
        self, rules: WarriorsRules, camp: Camp, state: State, seat: int, battles: float
    ) -> None:
        self.rules, self.ranks, self.battles = rules, camp.ranks, battles
        self.side = side = state.sides[seat]
        self.funds = side.purse.gold + _times(_best_pay(rules), battles - 1)
        most = min(self.funds, rules.limits.gold)
        stay = rules.rules.recruits_stay
        self.staying = side.ranks if stay else side.ranks[: len(rules.start(seat).figures)]
        self.room = rules.limits.squad - len(self.staying)
        self.drafts = battles - 1 + (state.awaiting == CAMP and state.round == 1)
        """The camps to come in which it can hire."""
        can_hire = self.room and self.drafts
        self.recruits = [rank for rank in camp.recruits if can_hire and rank.gold <= most]
        last_round = state.awaiting != CAMP and all(
            sum(map(bool, each.health)) == 1 for each in state.sides
        )
        self.promotions = [
            rank
            for rank in camp.promotions
            if promotion_gold(side.purse, rank) <= most and (battles > 1 or not last_round)
        ]

    def _prospects(self, rank: int, health: int) -> set[int]:
        """The ranks that a figure could have in this battle."""
        can_heal = self.rules.rewards.survivor_heal or self.rules.actions.heal.tokens
        if health == self.ranks[rank].health or (health and can_heal):
            return within_reach(rank, self.promotions)
        return {rank} if health else set()

    def least_gold(self, loses_all: bool) -> float:
        """After spending all that it can, and the worst pay."""
        rules, side, limit = self.rules, self.side, self.rules.limits.gold
        pay = rules.rewards.loser_gold
        if not loses_all:
            pay = min(pay, rules.rewards.winner_gold)
        hired = (within_reach(rank.index, self.promotions) for rank in self.recruits)
        if any(self.ranks[rank].gold for ranks in hired for rank in ranks):
            return min(limit, pay)
        spent = 0
        for rank, health in zip(side.ranks, side.health, strict=True):
            ranks = self._prospects(rank, self.ranks[rank].health if self.battles > 1 else health)
            spent += sum(self.ranks[to].gold for to in ranks - {rank})
        goes_the_distance = rules.rules.end == "battles" and not rules.rules.stop_when_decided
        earned = _times(pay, self.battles if goes_the_distance or loses_all else 1)
        # The limit may cut the purse before it is spent.
        return min(limit, max(min(side.purse.gold + earned, limit) - spent, pay))

    def points_to_give(self) -> float:
        """The most knockout points that its figures can yet be worth."""

        def best(ranks: set[int]) -> int:
            return max((self.ranks[rank].points for rank in ranks), default=0)

        figures = zip(self.side.ranks, self.side.health, strict=True)
        now = sum(best(self._prospects(rank, health)) for rank, health in figures)
        later = sum(best(within_reach(rank, self.promotions)) for rank in self.staying)
        points = now + _times(later, self.battles - 1)
        if not self.recruits:
            return points
        hires = self.room * self.drafts
        cheapest = min(rank.gold for rank in self.recruits)
        if cheapest and self.funds < inf:
            each = self.drafts if self.rules.rules.recruits_stay else 1
            hires = min(hires, _times(self.funds // cheapest, each))
        prize = max(best(within_reach(rank.index, self.promotions)) for rank in self.recruits)
        return points + _times(prize, hires)
