"""What to buy in camp by rule of thumb, and what else a side could leave camp with."""

from collections.abc import Iterator
from math import inf

from brick_tui.games.warriors.bots.campaign import some_of
from brick_tui.games.warriors.bots.matchup import against
from brick_tui.games.warriors.bots.rank_stats import stats_of
from brick_tui.games.warriors.camp import promotion_gold, recruit_move
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import BASIC, Rank
from brick_tui.games.warriors.state import DONE, PROMOTE, Side, State

MOST_PURCHASES = 8  # expected of the normal bot
MOST_PROMOTIONS = 4  # looked ahead
MOST_KINDS = 5  # of promotion, and of recruit, that are tried first
POOR_VALUE = 0.5  # of a recruit's power for each coin: a promotion that gives less can wait

Basket = tuple[str, Side]
"""The first move of a way to shop, and the side after all of it."""


class Shopper:
    """One seat in one camp, with about `left` battles to go, the coming one included."""

    def __init__(
        self, engine: WarriorsEngine, seat: int, enemy: Side, between_battles: bool, left: float
    ) -> None:
        self.engine, self.camp, self.rules = engine, engine.camp, engine.rules
        self.matchup = against(stats_of(engine), enemy)
        self.between_battles, self.left = between_battles, left
        self.places_kept = engine.places_kept(seat)

    def purchase(self, side: Side) -> str:
        """The best promotion that it can afford, or else a recruit unless it is saving up."""
        play, purse, worth = self.rules.rules, side.purse, self.matchup.worth
        # Where gold wins, a purchase must have time to earn its price back.
        budget = purse.gold
        if play.victory == "gold":
            stake = self.rules.rewards.winner_gold - self.rules.rewards.loser_gold
            budget = max(0, min(budget, int((self.left - 1) * stake / 2)))
        recruit = next(iter(self._recruits(side)), None)
        going_rate = POOR_VALUE * worth[recruit.index] / max(1, recruit.gold) if recruit else 0.0
        saving = False
        for number, wanted in self._promotable(side):
            price, lasts = promotion_gold(purse, wanted), number <= self.places_kept
            gain = worth[wanted.index] - worth[side.ranks[number - 1]]
            if gain * (self.left if lasts and not play.recruits_stay else 1) <= price * going_rate:
                continue
            if price <= budget and purse.tribute >= wanted.tribute:
                return f"{PROMOTE} {number} {wanted.name}"
            saving = saving or (lasts and self._worth_saving_for(side, wanted))
        if recruit is None or (
            recruit.gold and saving and self.left > 2 and not play.recruits_stay
        ):
            return DONE
        if play.victory == "gold" and recruit.gold > (budget if play.recruits_stay else 0):
            return DONE
        return recruit_move(recruit)

    def _worth_saving_for(self, side: Side, wanted: Rank) -> bool:
        """Only the cheapest promotion, once the game is under way and it is within reach."""
        purse, rules = side.purse, self.rules
        gold = min(rules.limits.gold, purse.gold + 2 * self.matchup.stats.income)
        tribute = rules.limits.tribute if rules.rewards.knockout_tribute else purse.tribute
        return (
            purse.winnings > 0
            and wanted.gold == min(rank.gold for rank in self.camp.promotions)
            and promotion_gold(purse, wanted) <= gold
            and wanted.tribute <= tribute
        )

    def _promotable(self, side: Side) -> list[tuple[int, Rank]]:
        """Each kind of promotion, best rank first, for the lowest number, as recruits leave."""
        ranks, unhurt = self.engine.ranks, dict[int, int]()
        for number, rank in enumerate(side.ranks, 1):
            if rank not in unhurt and side.health[number - 1] == ranks[rank].health:
                unhurt[rank] = number
        return [
            (number, wanted)
            for wanted in self.matchup.promotions
            for rank, number in unhurt.items()
            if rank in wanted.promoted_from
        ]

    def _most_hired(self, side: Side, rank: Rank) -> float:
        room = self.camp.squad_limit - len(side.ranks) if self.between_battles else 0
        by_gold = side.purse.gold / rank.gold if rank.gold else inf
        return min(room, by_gold, side.purse.tribute // rank.tribute if rank.tribute else inf)

    def _recruits(self, side: Side) -> list[Rank]:
        """Those that it can hire, with first the one that would give most for all its gold."""
        if not self.between_battles:
            return []
        hired = {rank: self._most_hired(side, rank) for rank in self.camp.recruits}
        affordable = [rank for rank in hired if hired[rank] >= 1]
        if len(affordable) < 2:
            return affordable
        worth = self.matchup.worth
        return sorted(
            affordable,
            key=lambda rank: -worth[rank.index] * hired[rank] - self._promise(side, rank),
        )

    def _promise(self, side: Side, rank: Rank) -> float:
        """What a recruit could gain at once, by a promotion that the side could still afford."""
        purse, worth = side.purse, self.matchup.worth
        for wanted in self.matchup.promotions:
            if (
                rank.index in wanted.promoted_from
                and rank.gold + promotion_gold(purse, wanted) <= purse.gold
                and rank.tribute + wanted.tribute <= purse.tribute
            ):
                return max(0.0, worth[wanted.index] - worth[rank.index])
        return 0.0

    def shopped(self, side: Side) -> Side:
        """A side after the purchases that the normal bot would make."""
        for _ in range(MOST_PURCHASES):
            if (move := self.purchase(side)) == DONE:
                break
            side = self._bought(side, move)
        return side

    def baskets(self, side: Side) -> Iterator[Basket]:
        """Some promotions and then some recruits, or a recruit and then the usual shopping."""
        yield DONE, side
        is_draft = any(rank.index != BASIC for rank in self.camp.recruits)
        for rank in self._recruits(side)[:MOST_KINDS]:
            move = recruit_move(rank)
            for hired in self._with_recruits(side, rank):
                yield move, hired
            if is_draft:
                yield move, self.shopped(self._bought(side, move))
                yield move, self.shopped(self._with_one_of_each(self._bought(side, move)))
        for first in self._promotions(side):
            # Only the first promotion is chosen freely, which keeps the baskets few.
            promoted, moves = side, [first]
            for _ in range(MOST_PROMOTIONS):
                promoted = self._bought(promoted, moves[-1])
                yield first, promoted
                for rank in self._recruits(promoted)[:1]:
                    for hired in self._with_recruits(promoted, rank):
                        yield first, hired
                if not (moves := self._promotions(promoted)):
                    break

    def _bought(self, side: Side, move: str) -> Side:
        return self.camp.buy(side, 0, self.camp.read_offer(side, True, move), None)

    def _promotions(self, side: Side) -> list[str]:
        """The best few that it can afford, best last."""
        purse = side.purse
        moves = [
            (self.matchup.worth[wanted.index], f"{PROMOTE} {number} {wanted.name}")
            for number, wanted in self._promotable(side)
            if promotion_gold(purse, wanted) <= purse.gold and wanted.tribute <= purse.tribute
        ]
        return [move for _, move in sorted(moves[:MOST_KINDS], key=lambda pair: pair[0])]

    def _with_one_of_each(self, side: Side) -> Side:
        """A mixed army, which is hard to counter."""
        for rank in self._recruits(side)[:MOST_KINDS]:
            if rank.index not in side.ranks and self._most_hired(side, rank) >= 1:
                side = self._bought(side, recruit_move(rank))
        return side

    def _with_recruits(self, side: Side, rank: Rank) -> Iterator[Side]:
        gold, tribute = side.purse.gold, side.purse.tribute
        for n in some_of(int(self._most_hired(side, rank)))[1:]:
            purse = side.purse._replace(
                gold=gold - n * rank.gold, tribute=tribute - n * rank.tribute
            )
            yield Side(side.ranks + (rank.index,) * n, side.health + (rank.health,) * n, purse)


def expected_enemy(engine: WarriorsEngine, state: State, side: Side, left: float) -> Side:
    """The other side as it should leave this camp, if it has yet to trade and sees this squad."""
    enemy = state.sides[1 - state.seat]
    if state.seat != state.lead:
        return enemy
    return Shopper(engine, 1 - state.seat, side, state.round == 1, left).shopped(enemy)
