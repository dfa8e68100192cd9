"""What a side could leave camp with."""

from collections.abc import Iterator

from brick_tui.games.warriors.bots.campaign import some_of
from brick_tui.games.warriors.bots.normal import purchase
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import BASIC
from brick_tui.games.warriors.state import DONE, RECRUIT, Side

MOST_PROMOTIONS = 4  # looked ahead
MOST_PURCHASES = 8  # expected of the normal bot

Basket = tuple[str, Side]
"""The first move of a way to shop, and the side after all of it."""


def shopped(engine: WarriorsEngine, side: Side, between_battles: bool, left: float) -> Side:
    """A side after the purchases that the normal bot would make."""
    for _ in range(MOST_PURCHASES):
        move = purchase(engine, side, between_battles, left)
        if move == DONE:
            break
        side = _bought(engine, side, move)
    return side


def baskets(engine: WarriorsEngine, side: Side, between_battles: bool) -> Iterator[Basket]:
    """Some promotions and then some recruits."""
    yield DONE, side
    for hired in _with_recruits(engine, side, between_battles):
        yield RECRUIT, hired
    for first in _promotions(engine, side):
        # Only the first promotion is chosen freely, which keeps the baskets few.
        promoted, moves = side, [first]
        for _ in range(MOST_PROMOTIONS):
            promoted = _bought(engine, promoted, moves[-1])
            for bought in (promoted, *_with_recruits(engine, promoted, between_battles)):
                yield first, bought
            if not (moves := _promotions(engine, promoted)):
                break


def _bought(engine: WarriorsEngine, side: Side, move: str) -> Side:
    return engine.camp.buy(side, 0, engine.camp.read_offer(side, True, move), None)


def _promotions(engine: WarriorsEngine, side: Side) -> list[str]:
    """One of each kind on offer, for the lowest number, as that is not a recruit who leaves."""
    kinds: dict[tuple[int, str], str] = {}
    for move in engine.camp.trades(side, between_battles=False):
        _, number, rank = move.split()
        kinds.setdefault((side.ranks[int(number) - 1], rank), move)
    return list(kinds.values())


def _with_recruits(engine: WarriorsEngine, side: Side, between_battles: bool) -> Iterator[Side]:
    basic, gold = engine.ranks[BASIC], side.purse.gold
    room = engine.camp.squad_limit - len(side.ranks) if between_battles else 0
    for hired in some_of(min(room, gold // basic.gold) if basic.gold else room)[1:]:
        purse = side.purse._replace(gold=gold - hired * basic.gold)
        yield Side(side.ranks + (BASIC,) * hired, side.health + (basic.health,) * hired, purse)
