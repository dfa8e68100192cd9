"""Squares of one's own, which act on a creeper whose walk ends there."""

from collections.abc import Mapping

from brick_tui.core.engine import Event, Events
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.settings import Square
from brick_tui.games.creep.state import (
    Charged,
    PortalBlocked,
    Sank,
    State,
    Teleported,
    TreasureFound,
)


class Squares:
    def __init__(self, board: Board, kinds: Mapping[str, Square]) -> None:
        self.names: dict[int, str] = {}
        """By square, what the ruleset calls it."""
        self.amounts: dict[int, int] = {}
        self.exits: dict[int, int] = {}
        """By portal, the other one."""
        by_effect = dict.fromkeys(("sink", "portal", "charge", "treasure"), 0)
        for name, kind in kinds.items():
            squares = list(squares_in(drawn := board.drawn_as(kind.symbol)))
            by_effect[kind.effect] |= drawn
            self.names |= dict.fromkeys(squares, name)
            self.amounts |= dict.fromkeys(squares, kind.amount)
            if kind.effect == "portal":
                self.exits |= zip(squares, reversed(squares), strict=True)
        self.sinks, self.portals, self.charging, self.treasure = by_effect.values()
        self.special = sum(by_effect.values())

    def act(self, state: State, square: int, can_gain: bool, events: Events) -> State:
        """Once a creeper has walked to a square in `special`. The mover may be unable to gain."""
        seat, bit, amount = state.seat, 1 << square, self.amounts[square]
        event: Event
        if bit & self.sinks:
            event = Sank(seat, square)
            state = to_pile(state, square)
        elif bit & self.charging:
            event = Charged(seat, square, amount)
            state = _charged(state, {square: amount})
        elif bit & self.portals:
            other = self.exits[square]
            if state.creepers >> other & 1:
                event = PortalBlocked(seat, square, other)
            else:
                event = Teleported(seat, square, other)
                state = state._replace(creepers=state.creepers ^ bit | 1 << other)
                state = carry_charge(state, square, other)
        elif bit & state.taken:
            return state
        else:
            event = TreasureFound(seat, square, amount * can_gain)
            state = state.with_blocks(seat, state.blocks[seat] + event.gained)
            state = state._replace(taken=state.taken | bit)
        if events is not None:
            events.append(event)
        return state


def carry_charge(state: State, start: int, end: int) -> State:
    charge = state.charge_on(start)
    return _charged(state, {start: 0, end: charge}) if charge else state


def to_pile(state: State, square: int) -> State:
    state = state._replace(creepers=state.creepers ^ 1 << square, pile=state.pile + 1)
    return _charged(state, {square: 0}) if state.charges else state


def _charged(state: State, changes: dict[int, int]) -> State:
    charges = dict(state.charges) | changes
    return state._replace(charges=tuple(sorted(pair for pair in charges.items() if pair[1])))
