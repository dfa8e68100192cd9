"""A state as plain JSON data, and back."""

from collections.abc import Mapping
from typing import Any, Literal

from pydantic import NonNegativeInt, PositiveInt

from brick_tui.core.engine import AGREED, NOBODY, OVER, RESIGNED, Position
from brick_tui.core.rules import Section
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.state import DAMAGE, ROLL, Blast, State


def write(board: Board, state: State) -> Position:
    return {
        "game": "creep",
        "round": state.round,
        "seat": None if state.seat == NOBODY else state.seat,
        "awaiting": state.awaiting,
        "dice": list(state.dice),
        "creepers": [board.names[square] for square in squares_in(state.creepers)],
        "pile": state.pile,
        "blocks": list(state.blocks),
        "attack": state.blast._asdict() if state.blast else None,
        "resigned": list(state.resigned),
        "ending": state.ending or None,
    }


class _Attack(Section):
    victim: NonNegativeInt
    bonus: NonNegativeInt


class _Position(Section):
    game: Literal["creep"]
    round: PositiveInt
    seat: NonNegativeInt | None
    awaiting: Literal["roll", "move", "damage", "over"]
    dice: list[int | str]
    creepers: list[str]
    pile: NonNegativeInt
    blocks: list[NonNegativeInt]
    attack: _Attack | None
    resigned: list[NonNegativeInt]
    ending: str | None


def read(rules: CreepRules, board: Board, seats: int, data: Mapping[str, Any]) -> State:
    given = _Position.model_validate(dict(data))
    creepers = sum({1 << board.squares[name] for name in given.creepers if name in board.squares})
    over = given.awaiting == OVER
    seats_named = [given.seat or 0, given.attack.victim if given.attack else 0, *given.resigned]
    possible = (
        (creepers & board.ground).bit_count() == len(given.creepers)
        and len(given.creepers) + given.pile == rules.setup.creepers
        and len(given.blocks) == seats
        and max(seats_named) < seats
        and len(set(given.resigned)) == len(given.resigned) < seats - (not over)
        and given.seat not in given.resigned
        and not any(given.blocks[seat] for seat in given.resigned)
        and (any(given.blocks) or (rules.rules.end == "rounds" and given.resigned))
        and len(given.dice) <= (0 if given.awaiting in (ROLL, OVER) else rules.dice.action_count)
        and set(given.dice) <= set(rules.dice.action_faces)
        and (given.attack is not None) == (given.awaiting == DAMAGE)
        and (given.attack is None or given.attack.victim != given.seat)
        and (given.seat is None) == over
        and given.ending in ((rules.rules.end, AGREED, RESIGNED) if over else (None,))
    )
    if not possible:
        raise ValueError("the position cannot occur under these rules")
    return State(
        given.awaiting,
        NOBODY if given.seat is None else given.seat,
        given.round,
        tuple(given.dice),
        creepers,
        given.pile,
        tuple(given.blocks),
        tuple(given.resigned),
        Blast(given.attack.victim, given.attack.bonus) if given.attack else None,
        given.ending or "",
    )
