"""Trading between rounds: what is on offer, at what price, and why not."""

from typing import NamedTuple

from brick_tui.core.engine import Events
from brick_tui.core.errors import IllegalMove
from brick_tui.core.text import listing, quote
from brick_tui.games.warriors.ranks import BASIC, RESERVE_RANK, Rank
from brick_tui.games.warriors.squad import read_figure
from brick_tui.games.warriors.state import (
    DONE,
    PROMOTE,
    RECRUIT,
    Promoted,
    Purse,
    Recruited,
    Side,
    with_figure,
)


class Offer(NamedTuple):
    move: str
    number: int
    rank: int
    gold: int
    tribute: int
    from_reserve: bool
    refusal: str
    """Why it cannot be bought now, or "" if it can."""

    @property
    def recruits(self) -> bool:
        return self.move.startswith(RECRUIT)


def recruit_move(rank: Rank) -> str:
    return RECRUIT if rank.index == BASIC else f"{RECRUIT} {rank.name}"


def from_reserve(purse: Purse, rank: Rank) -> bool:
    return purse.reserve > 0 and rank.name == RESERVE_RANK


def promotion_gold(purse: Purse, rank: Rank) -> int:
    return 0 if from_reserve(purse, rank) else rank.gold


def within_reach(rank: int, promotions: list[Rank]) -> set[int]:
    """A rank, and all that promotions to these ranks can make of it."""
    reached, before = {rank}, 0
    while before < len(reached):
        before = len(reached)
        reached |= {to.index for to in promotions if to.promoted_from & reached}
    return reached


class Camp:
    def __init__(self, ranks: tuple[Rank, ...], squad_limit: int) -> None:
        self.ranks = ranks
        self.squad_limit = squad_limit
        self.promotions = [rank for rank in ranks if rank.enabled and rank.promoted_from]
        """The ranks that a promotion can give."""
        self.recruits = [rank for rank in ranks if rank.enabled and rank.recruitable]

    def trades(self, side: Side, between_battles: bool) -> list[str]:
        """The offers that can be bought, without the cost of wording the others."""
        ranks, purse = self.ranks, side.purse
        moves: list[str] = []
        for wanted in self.promotions:
            if purse.tribute >= wanted.tribute and (
                purse.gold >= wanted.gold or from_reserve(purse, wanted)
            ):
                for index, rank in enumerate(side.ranks):
                    if rank in wanted.promoted_from and side.health[index] == ranks[rank].health:
                        moves.append(f"{PROMOTE} {index + 1} {wanted.name}")
        if between_battles and len(side.ranks) < self.squad_limit:
            for wanted in self.recruits:
                if purse.gold >= wanted.gold and purse.tribute >= wanted.tribute:
                    moves.append(recruit_move(wanted))
        return moves

    def offers(self, side: Side, between_battles: bool) -> list[Offer]:
        promotions = [
            self.promotion(side, number, wanted)
            for number, rank in enumerate(side.ranks, 1)
            for wanted in self.promotions
            if rank in wanted.promoted_from
        ]
        return promotions + [self.recruit(side, between_battles, rank) for rank in self.recruits]

    def promotion(self, side: Side, number: int, wanted: Rank) -> Offer:
        rank, health = self.ranks[side.ranks[number - 1]], side.health[number - 1]
        gold, tribute = promotion_gold(side.purse, wanted), wanted.tribute
        if rank is wanted:
            refusal = f"already {rank.status}"
        elif rank.index not in wanted.promoted_from:
            refusal = f"{rank.a_noun} cannot become {wanted.status}"
        elif health < rank.health:
            refusal = "needs full health" if health else "has fainted"
        else:
            refusal = _shortfall(side.purse, gold, tribute)
        move, spare = f"{PROMOTE} {number} {wanted.name}", from_reserve(side.purse, wanted)
        return Offer(move, number, wanted.index, gold, tribute, spare, refusal)

    def recruit(self, side: Side, between_battles: bool, wanted: Rank) -> Offer:
        if not between_battles:
            refusal = "only between battles"
        elif len(side.ranks) >= self.squad_limit:
            refusal = "the squad is full"
        else:
            refusal = _shortfall(side.purse, wanted.gold, wanted.tribute)
        move, number = recruit_move(wanted), len(side.ranks) + 1
        return Offer(move, number, wanted.index, wanted.gold, wanted.tribute, False, refusal)

    def read_offer(self, side: Side, between_battles: bool, move: str) -> Offer:
        verb, *words = move.split() or [""]
        if verb == RECRUIT:
            for rank in self.recruits:
                if move == recruit_move(rank):
                    return self.recruit(side, between_battles, rank)
            moves = listing((f'"{recruit_move(rank)}"' for rank in self.recruits), "or")
            raise IllegalMove(
                f"To hire, say {moves}." if moves else "These rules have no recruits."
            )
        if verb != PROMOTE or len(words) != 2:
            examples = [f'"{PROMOTE} 1 {rank.name}"' for rank in self.promotions[:1]]
            examples += [f'"{recruit_move(rank)}"' for rank in self.recruits[:1]]
            raise IllegalMove(f"""In camp, say {listing([*examples, f'"{DONE}"'], "or")}.""")
        for rank in self.promotions:
            if words[1] == rank.name:
                return self.promotion(side, read_figure(side, words[0]), rank)
        if not self.promotions:
            raise IllegalMove("These rules have no promotions.")
        names = listing((rank.name for rank in self.promotions), "or")
        raise IllegalMove(f"These rules promote to {names}, not {quote(words[1])}.")

    def buy(self, side: Side, seat: int, offer: Offer, events: Events) -> Side:
        _, number, index, gold, tribute, spare, refusal = offer
        rank = self.ranks[index]
        if refusal:
            action = f"{RECRUIT} {rank.a_noun}" if offer.recruits else f"{PROMOTE} figure {number}"
            raise IllegalMove(f"You cannot {action}: {refusal}.")
        if events is not None:
            events.append(
                Recruited(seat, number, gold, index, tribute, rank.title)
                if offer.recruits
                else Promoted(seat, number, index, gold, tribute, spare, rank.title)
            )
        purse = side.purse
        return with_figure(side, number, rank.index, rank.health)._replace(
            purse=purse._replace(
                reserve=purse.reserve - spare,
                tribute=purse.tribute - tribute,
                gold=purse.gold - gold,
            )
        )


def _shortfall(purse: Purse, gold: int, tribute: int) -> str:
    if purse.gold >= gold and purse.tribute >= tribute:
        return ""
    missing = [(gold - purse.gold, "gold"), (tribute - purse.tribute, "tribute")]
    return f"needs {listing(f'{amount} more {what}' for amount, what in missing if amount > 0)}"
