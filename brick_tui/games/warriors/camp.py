"""Trading between rounds: what is on offer, at what price, and why not."""

from typing import NamedTuple

from brick_tui.core.engine import Events
from brick_tui.core.errors import IllegalMove
from brick_tui.core.text import listing, quote
from brick_tui.games.warriors.ranks import BASIC, RANK_NAMES, UPGRADED, Rank
from brick_tui.games.warriors.state import PROMOTE, RECRUIT, Promoted, Purse, Recruited, Side


class Offer(NamedTuple):
    move: str
    number: int
    rank: int
    gold: int
    tribute: int
    from_reserve: bool
    refusal: str
    """Why it cannot be bought now, or "" if it can."""


class Camp:
    def __init__(self, ranks: tuple[Rank, ...], squad_limit: int) -> None:
        self.ranks = ranks
        self.squad_limit = squad_limit

    def gold_price(self, purse: Purse, rank: int) -> int:
        return 0 if rank == UPGRADED and purse.reserve else self.ranks[rank].gold

    def trades(self, side: Side, between_battles: bool) -> list[str]:
        """The offers that can be bought, without the cost of wording the others."""
        ranks, purse = self.ranks, side.purse
        moves = []
        for wanted in range(UPGRADED, len(ranks)):
            price = ranks[wanted]
            if purse.tribute >= price.tribute and purse.gold >= self.gold_price(purse, wanted):
                for index, rank in enumerate(side.ranks):
                    if rank < wanted and side.health[index] == ranks[rank].health:
                        moves.append(f"{PROMOTE} {index + 1} {price.name}")
        has_room = len(side.ranks) < self.squad_limit
        if between_battles and has_room and purse.gold >= ranks[BASIC].gold:
            moves.append(RECRUIT)
        return moves

    def offers(self, side: Side, between_battles: bool) -> list[Offer]:
        promotions = [
            self._promotion(side, number, wanted)
            for number, rank in enumerate(side.ranks, 1)
            for wanted in range(rank + 1, len(self.ranks))
        ]
        return [*promotions, self._recruit(side, between_battles)]

    def _promotion(self, side: Side, number: int, wanted: int) -> Offer:
        rank, health = side.ranks[number - 1], side.health[number - 1]
        gold, tribute = self.gold_price(side.purse, wanted), self.ranks[wanted].tribute
        if rank >= wanted:
            refusal = f"already {RANK_NAMES[rank]}"
        elif health < self.ranks[rank].health:
            refusal = "needs full health" if health else "has fainted"
        else:
            refusal = _shortfall(side.purse, gold, tribute)
        from_reserve = wanted == UPGRADED and side.purse.reserve > 0
        move = f"{PROMOTE} {number} {RANK_NAMES[wanted]}"
        return Offer(move, number, wanted, gold, tribute, from_reserve, refusal)

    def _recruit(self, side: Side, between_battles: bool) -> Offer:
        gold = self.ranks[BASIC].gold
        if not between_battles:
            refusal = "only between battles"
        elif len(side.ranks) >= self.squad_limit:
            refusal = "the squad is full"
        else:
            refusal = _shortfall(side.purse, gold, 0)
        return Offer(RECRUIT, len(side.ranks) + 1, BASIC, gold, 0, False, refusal)

    def read_offer(self, side: Side, between_battles: bool, move: str) -> Offer:
        if move == RECRUIT:
            return self._recruit(side, between_battles)
        words = move.split()
        names = [rank.name for rank in self.ranks]
        if len(words) != 3 or words[0] != PROMOTE:
            raise IllegalMove('In camp, say "promote 1 upgraded", "recruit" or "done".')
        if words[2] not in names[UPGRADED:]:
            raise IllegalMove(
                f"These rules promote to {listing(names[UPGRADED:], 'or')}, not {quote(words[2])}."
            )
        return self._promotion(side, read_figure(side, words[1]), names.index(words[2]))

    def buy(self, side: Side, seat: int, offer: Offer, events: Events) -> Side:
        _, number, rank, gold, tribute, from_reserve, refusal = offer
        if refusal:
            action = RECRUIT if rank == BASIC else f"{PROMOTE} figure {number}"
            raise IllegalMove(f"You cannot {action}: {refusal}.")
        if events is not None:
            events.append(
                Recruited(seat, number, gold)
                if rank == BASIC
                else Promoted(seat, number, rank, gold, tribute, from_reserve)
            )
        purse = side.purse
        return side._replace(
            ranks=(*side.ranks[: number - 1], rank, *side.ranks[number:]),
            health=(*side.health[: number - 1], self.ranks[rank].health, *side.health[number:]),
            purse=purse._replace(
                reserve=purse.reserve - from_reserve,
                gold=purse.gold - gold,
                tribute=purse.tribute - tribute,
            ),
        )


def read_figure(side: Side, word: str) -> int:
    size = len(side.ranks)
    if not (word.isascii() and word.isdigit() and word[0] != "0" and int(word) <= size):
        raise IllegalMove(f"There is no figure {quote(word)}: yours run from 1 to {size}.")
    return int(word)


def _shortfall(purse: Purse, gold: int, tribute: int) -> str:
    missing = [(gold - purse.gold, "gold"), (tribute - purse.tribute, "tribute")]
    wants = [f"{amount} more {resource}" for amount, resource in missing if amount > 0]
    return f"needs {listing(wants)}" if wants else ""
