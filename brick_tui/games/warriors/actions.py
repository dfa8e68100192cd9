"""What a side can declare before the dice: a boost, a guard, healing, a swap or a plain strike."""

from typing import NamedTuple

from brick_tui.core.engine import Event, Events
from brick_tui.core.text import count, listing
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.squad import read_standing, standing
from brick_tui.games.warriors.state import (
    BOOST,
    GUARD,
    HEAL,
    STRIKE,
    SWAP,
    Declared,
    Guarded,
    Healed,
    Side,
    Swapped,
    paying,
    with_health,
)


class Action(NamedTuple):
    move: str
    tokens: int
    refusal: str
    """Why it cannot be declared now, or "" if it can."""


class Actions:
    def __init__(self, rules: WarriorsRules, ranks: tuple[Rank, ...]) -> None:
        self.ranks = ranks
        actions = rules.actions
        self.guard, self.heal = actions.guard.amount, actions.heal.amount
        prices = {GUARD: actions.guard.tokens, HEAL: actions.heal.tokens, SWAP: actions.swap.tokens}
        self.prices = {verb: price for verb, price in prices.items() if price}
        """Those that are switched on, for every rank alike."""
        boosts = [rank.boost_tokens for rank in ranks if rank.boost_dice]
        self._cheapest = min([*boosts, *self.prices.values()], default=0)

    def price(self, side: Side, move: str) -> int:
        if move == BOOST:
            return self.ranks[side.ranks[side.active - 1]].boost_tokens
        return self.prices.get(move.partition(" ")[0], 0)

    def legal(self, side: Side) -> list[str]:
        """The declarations open to a side besides a plain strike, without wording the others."""
        if (tokens := side.purse.tokens) < self._cheapest:
            return []
        rank = self.ranks[side.ranks[side.active - 1]]
        moves = [BOOST] if rank.boost_dice and tokens >= rank.boost_tokens else []
        if not self.prices:
            return moves
        for verb, price in self.prices.items():
            if tokens >= price:
                if verb == SWAP:
                    moves += _swaps(side)
                elif verb == GUARD or side.health[side.active - 1] < rank.health:
                    moves.append(verb)
        return moves

    def offers(self, side: Side) -> list[Action]:
        moves = [BOOST] if self.ranks[side.ranks[side.active - 1]].boost_dice else []
        for verb in self.prices:
            moves += _swaps(side) if verb == SWAP else [verb]
        return [self._offer(side, move) for move in (*moves, STRIKE)]

    def _offer(self, side: Side, move: str) -> Action:
        rank, price = self.ranks[side.ranks[side.active - 1]], self.price(side, move)
        refusal = ""
        if move == HEAL and side.health[side.active - 1] == rank.health:
            refusal = "is not wounded"
        elif side.purse.tokens < price:
            refusal = f"needs {count(price - side.purse.tokens, 'more token')}"
        return Action(move, price, refusal)

    def declare(self, side: Side, seat: int, move: str, events: Events) -> Side:
        """Of a move that is legal."""
        if move == STRIKE:
            if events is not None:
                events.append(Declared(seat, False, 0))
            return side
        price, number = self.price(side, move), side.active
        side = paying(side, price)
        event: Event
        if move == BOOST:
            side, event = side._replace(boosted=True), Declared(seat, True, price)
        elif move == GUARD:
            side, event = side._replace(guarded=True), Guarded(seat, number, self.guard, price)
        elif move == HEAL:
            before = side.health[number - 1]
            health = min(before + self.heal, self.ranks[side.ranks[number - 1]].health)
            side = side._replace(health=with_health(side, health))
            event = Healed(seat, number, health - before, health, price)
        else:
            side = side._replace(active=int(move.split()[1]))
            event = Swapped(seat, side.active, side.ranks[side.active - 1], number, price)
        if events is not None:
            events.append(event)
        return side

    def why_not(self, side: Side, move: str, legal: list[str]) -> str:
        verb, _, word = move.partition(" ")
        rank = self.ranks[side.ranks[side.active - 1]]
        if verb in (GUARD, HEAL, SWAP) and verb not in self.prices:
            return f'These rules have no "{verb}". {_what_to_say(legal)}'
        if move == BOOST and not rank.boost_dice:
            return f"Figure {side.active} is {rank.a_noun}, which cannot boost."
        if verb == SWAP and word and read_standing(side, word) == side.active:
            return f"Figure {side.active} is already fighting. Swap it for another."
        if move in (BOOST, GUARD, HEAL) or (verb == SWAP and word):
            return f"Figure {side.active} cannot {verb}: it {self._offer(side, move).refusal}."
        return _what_to_say(legal)


def _what_to_say(legal: list[str]) -> str:
    examples = {SWAP if move.startswith(SWAP) else move: f'"{move}"' for move in legal}
    return f"Say {listing(examples.values(), 'or')} first."


def _swaps(side: Side) -> list[str]:
    return [f"{SWAP} {number}" for number in standing(side) if number != side.active]
