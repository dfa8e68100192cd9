"""Squares of one's own, which act on a creeper whose walk ends there."""

from collections.abc import Mapping
from typing import get_args

from brick_tui.core.engine import Event, Events
from brick_tui.games.creep.board import GROUND, Board, squares_in
from brick_tui.games.creep.settings import Effect, Square
from brick_tui.games.creep.state import (
    CREEPER,
    PLAIN,
    Charged,
    Painted,
    PortalBlocked,
    Sank,
    State,
    Teleported,
    TreasureFound,
    with_creepers,
)


def repainted(drawn: int, kind: str, painted: Painted) -> int:
    """From the squares that the map gives a kind, to those that have it now."""
    return drawn & ~sum(painted.values()) | painted.get(kind, 0)


class Squares:
    def __init__(self, board: Board, kinds: Mapping[str, Square], painted: Painted) -> None:
        symbols = {PLAIN: GROUND} | {name: kind.symbol for name, kind in kinds.items()}
        self.of_kind = {
            name: repainted(board.drawn_as(symbol), name, painted)
            for name, symbol in symbols.items()
        }
        self.names: dict[int, str] = {}
        """By square, what the ruleset calls it."""
        self.amounts: dict[int, int] = {}
        self.exits: dict[int, int] = {}
        """By portal, the other one."""
        by_effect = dict.fromkeys(get_args(Effect), 0)
        for name, kind in kinds.items():
            squares = list(squares_in(self.of_kind[name]))
            by_effect[kind.effect] |= self.of_kind[name]
            self.names |= dict.fromkeys(squares, name)
            self.amounts |= dict.fromkeys(squares, kind.amount)
            if kind.effect == "portal":
                self.exits |= zip(squares, reversed(squares), strict=True)
        self.sinks, self.portals = by_effect["sink"], by_effect["portal"]
        self.charging, self.treasure = by_effect["charge"], by_effect["treasure"]
        self.walls = by_effect["wall"]
        self.special = self.sinks | self.portals | self.charging | self.treasure
        """Those that act on a creeper."""

    def act(self, state: State, square: int, can_gain: bool, events: Events) -> State:
        """Once a creeper has walked to a square in `special`. The mover may be unable to gain."""
        seat, bit, amount = state.seat, 1 << square, self.amounts[square]
        kind = self.names[square]
        event: Event
        if bit & self.sinks:
            event = Sank(seat, square, kind)
            state = to_pile(state, square)
        elif bit & self.charging:
            event = Charged(seat, square, amount, kind)
            state = state.with_charge(square, amount)
        elif bit & self.portals:
            other = self.exits[square]
            if state.creepers >> other & 1:
                event = PortalBlocked(seat, square, other, kind)
            else:
                event = Teleported(seat, square, other, kind)
                state = put_on(state, square, other)
        elif bit & state.taken:
            return state
        else:
            event = TreasureFound(seat, square, amount * can_gain, kind)
            state = state.with_blocks(seat, state.blocks[seat] + event.gained)
            state = state._replace(taken=state.taken | bit)
        if events is not None:
            events.append(event)
        return state


def carry(state: State, start: int, end: int) -> State:
    """A creeper's charge and counters move with it."""
    if state.charges and (charge := state.charge_on(start)):
        state = state.with_charge(start, 0).with_charge(end, charge)
    if (CREEPER, start) in state.memory.counts:
        state = state.with_memory(state.memory.moved(CREEPER, start, end))
    return state


def put_on(state: State, start: int, end: int) -> State:
    """Move a creeper with no walk, so that no square acts on it."""
    moved = with_creepers(state, state.creepers ^ 1 << start | 1 << end, state.pile)
    return carry(moved, start, end)


def to_pile(state: State, square: int) -> State:
    state = with_creepers(state, state.creepers ^ 1 << square, state.pile + 1)
    if state.memory.counts:
        state = state.with_memory(state.memory.without(CREEPER, square))
    return state.with_charge(square, 0) if state.charges else state
