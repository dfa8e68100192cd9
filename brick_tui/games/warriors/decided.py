"""Whether a campaign's result can still change.

The side that is behind is granted the best that could happen, whatever the dice and however badly
the other side plays. Each bound errs in its favour, so a game is never wrongly called decided.
"""

from math import ceil, inf

from brick_tui.games.warriors.camp import Camp
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import CAMP, Side, State
from brick_tui.games.warriors.victory import conditions, outcome


def is_decided(rules: WarriorsRules, camp: Camp, state: State) -> bool:
    winners = outcome(rules.rules, state).winners
    return len(winners) == 1 and least_lead(rules, camp, state, winners[0]) > 0


def least_lead(rules: WarriorsRules, camp: Camp, state: State, seat: int) -> float:
    """Above 0 if the seat must win, and 0 if it must at least share the win."""
    chase = _Chase(rules, camp, state, seat)
    return next(filter(None, map(chase.least_lead, conditions(rules.rules))), 0)


class _Chase:
    """The least that the side ahead can finish ahead by, on each victory condition in turn."""

    def __init__(self, rules: WarriorsRules, camp: Camp, state: State, seat: int) -> None:
        self.rules, self.camp, self.state = rules, camp, state
        self.kept = len(rules.start(seat).figures)
        self.ahead, self.behind = state.sides[seat], state.sides[1 - seat]
        self.loses_all = False
        """Only by losing every battle left can the side ahead be caught on an earlier condition."""
        rewards, play = rules.rewards, rules.rules
        self.defeats: float
        """The most battles that the side ahead can still lose."""
        self.battles: float
        """The most that can still be fought, with this one."""
        if play.end == "battles":
            self.battles = self.defeats = play.battles - state.battle + 1
            return
        needs = [play.winnings - side.purse.winnings for side in (self.ahead, self.behind)]
        won, lost = rewards.winner_gold, rewards.loser_gold
        self.defeats = min(_payments(needs[0], lost), _payments(needs[1], won))
        least_shared = min(won + lost, 2 * lost)
        self.battles = min(
            _payments(min(needs), min(won, lost)), _payments(sum(needs) - 1, least_shared)
        )

    def least_lead(self, condition: str) -> float:
        if condition == "battles":
            # Draws can spin out a game of winnings, so there only the defeats are certain.
            self.loses_all = self.battles == self.defeats
            return self.ahead.purse.battles_won - self.behind.purse.battles_won - self.defeats
        if condition == "gold":
            return self._least_gold() - self._most_gold(self.behind)
        lead = self.ahead.purse.knockout_points - self.behind.purse.knockout_points
        return lead - self._points_to_give()

    def _most_gold(self, side: Side) -> float:
        pay = max(self.rules.rewards.winner_gold, self.rules.rewards.loser_gold)
        return min(self.rules.limits.gold, side.purse.gold + (pay and pay * self.battles))

    def _least_gold(self) -> float:
        """After spending all that it can, and the worst pay."""
        rewards, camp, side = self.rules.rewards, self.camp, self.ahead
        pay = rewards.loser_gold if self.loses_all else min(rewards.winner_gold, rewards.loser_gold)
        payments = self.battles if self.rules.rules.end == "battles" else 1
        if self.rules.rules.stop_when_decided and not self.loses_all:
            payments = 1
        if self._can_hire(side) and any(self._price(rank.index, True) for rank in camp.recruits):
            left: float = pay
        else:
            spent = sum(self._price(rank, False) for rank in self._promotable(side))
            left = max(side.purse.gold + pay * payments - spent, pay)
            # The limit may have cut the purse before it was spent.
            left = min(left, max(self.rules.limits.gold - spent, pay))
        return min(self.rules.limits.gold, left)

    def _price(self, rank: int, hired: bool) -> int:
        """The most gold that one figure could take."""
        ranks = self.camp.within_reach(rank) - (set() if hired else {rank})
        return sum(self.camp.ranks[reached].gold for reached in ranks)

    def _can_hire(self, side: Side) -> bool:
        in_camp = self.state.awaiting == CAMP and self.state.round == 1
        size = len(side.ranks) if self.rules.rules.recruits_stay else self.kept
        return (in_camp or self.battles > 1) and size < self.rules.limits.squad

    def _promotable(self, side: Side) -> list[int]:
        """The ranks of the figures that could yet stand in a camp."""
        if self.battles > 1:
            return list(side.ranks)
        last_round = all(sum(map(bool, each.health)) == 1 for each in self.state.sides)
        if last_round and self.state.awaiting != CAMP:
            return []
        return [rank for rank, health in zip(side.ranks, side.health, strict=True) if health]

    def _points_to_give(self) -> float:
        """The most knockout points that the figures of the side ahead can yet be worth."""
        camp, side = self.camp, self.ahead

        def best(rank: int) -> int:
            return max(camp.ranks[reached].points for reached in camp.within_reach(rank))

        worth = {rank: best(rank) for rank in set(side.ranks)}
        now = [rank for rank, health in zip(side.ranks, side.health, strict=True) if health]
        can_promote = self._promotable(side)
        points: float = sum(worth[rank] if can_promote else camp.ranks[rank].points for rank in now)
        stay = self.rules.rules.recruits_stay
        staying = side.ranks if stay else side.ranks[: self.kept]
        later = sum(worth[rank] for rank in staying)
        points += later and later * (self.battles - 1)
        if not (camp.recruits and self._can_hire(side)):
            return points
        in_camp = self.state.awaiting == CAMP and self.state.round == 1
        camps = self.battles - 1 + in_camp
        hires = (self.rules.limits.squad - len(staying)) * camps
        if cheapest := min(rank.gold for rank in camp.recruits):
            pay = max(self.rules.rewards.winner_gold, self.rules.rewards.loser_gold)
            gold = side.purse.gold + (pay and pay * (self.battles - 1))
            if gold < inf:
                hires = min(hires, gold // cheapest * (camps if stay else 1))
        prize = max(best(rank.index) for rank in camp.recruits)
        return points + (prize and prize * hires)


def _payments(gold: int, each: int) -> float:
    """How many it takes to reach this much."""
    return ceil(gold / each) if each else inf
