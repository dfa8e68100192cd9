"""A state as plain JSON data, and back. An option adds its keys only where it is in force."""

from collections.abc import Iterable, Mapping
from typing import Any, Literal

from pydantic import Field, NonNegativeInt, PositiveInt

from brick_tui.core.engine import AGREED, NOBODY, OVER, RESIGNED, Position
from brick_tui.core.rules import Section
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.squares import Squares
from brick_tui.games.creep.standing import TARGET, Standing
from brick_tui.games.creep.state import DAMAGE, DEFENCE, REROLL, ROLL, Blast, State, Turn

_EARNED, _PLAYING = "earned", "playing"


def write(rules: CreepRules, board: Board, state: State) -> Position:
    blast, turn = state.blast, state.turn
    position: Position = {
        "game": "creep",
        "round": state.round,
        "seat": None if state.seat == NOBODY else state.seat,
        "awaiting": state.awaiting,
        "dice": list(state.dice),
        "creepers": board.named(state.creepers),
        "pile": state.pile,
        "blocks": list(state.blocks),
        "attack": {"victim": blast.victim, "bonus": blast.bonus} if blast else None,
        "resigned": list(state.resigned),
        "ending": state.ending or None,
    }
    if blast and state.awaiting == DEFENCE:
        position["attack"] = blast._asdict()
    if rules.squares:
        position["charges"] = {board.names[square]: charge for square, charge in state.charges}
        position["taken"] = board.named(state.taken)
    if rules.actions.reroll.per_turn:
        position["rerolls_used"] = turn.rerolls_used
    if rules.dice.again_on_matching:
        extra_turn = _EARNED if turn.earned_another else _PLAYING if turn.is_extra else None
        position["extra_turn"] = extra_turn
    return position


class _Attack(Section):
    victim: NonNegativeInt
    bonus: NonNegativeInt
    attacker: NonNegativeInt | None = None
    rolled: NonNegativeInt = 0


class _Position(Section):
    game: Literal["creep"]
    round: PositiveInt
    seat: NonNegativeInt | None
    awaiting: Literal["roll", "move", "reroll", "damage", "defence", "over"]
    dice: list[int | str]
    creepers: list[str]
    pile: NonNegativeInt
    blocks: list[NonNegativeInt]
    attack: _Attack | None
    resigned: list[NonNegativeInt]
    ending: str | None
    charges: dict[str, PositiveInt] = Field(default_factory=dict)
    taken: list[str] = Field(default_factory=list)
    rerolls_used: NonNegativeInt = 0
    extra_turn: Literal["earned", "playing"] | None = None


def read(
    rules: CreepRules, board: Board, squares: Squares, standing: Standing, data: Mapping[str, Any]
) -> State:
    given = _Position.model_validate(dict(data))
    seat = NOBODY if given.seat is None else given.seat
    blast = None
    if attack := given.attack:
        attacker = seat if attack.attacker is None else attack.attacker
        blast = Blast(attacker, attack.victim, attack.bonus, attack.rolled)
    state = State(
        given.awaiting,
        seat,
        given.round,
        tuple(given.dice),
        _bits(board, given.creepers, board.ground & ~squares.sinks),
        given.pile,
        tuple(given.blocks),
        tuple(given.resigned),
        tuple(sorted((board.squares.get(name, -1), n) for name, n in given.charges.items())),
        _bits(board, given.taken, squares.treasure),
        Turn(given.rerolls_used, given.extra_turn == _EARNED, given.extra_turn == _PLAYING),
        blast,
        given.ending or "",
    )
    _require(_seats_fit(rules, standing, state))
    _require(_creepers_fit(rules, squares, state) and _dice_fit(rules, state))
    _require(_blast_fits(rules, standing, state))
    return state


def _require(possible: bool) -> None:
    if not possible:
        raise ValueError("the position cannot occur under these rules")


def _bits(board: Board, names: Iterable[str], allowed: int) -> int:
    bits = 0
    for name in names:
        _require(name in board.squares and (allowed & ~bits) >> board.squares[name] & 1 == 1)
        bits |= 1 << board.squares[name]
    return bits


def _seats_fit(rules: CreepRules, standing: Standing, state: State) -> bool:
    seats, over, resigned = len(standing.team_of), state.awaiting == OVER, state.resigned
    endings = [rules.rules.end, AGREED, RESIGNED] + [TARGET] * bool(rules.rules.target_blocks)
    can_all_be_flat = rules.rules.end == "rounds" and bool(resigned or not rules.rules.steal)
    return (
        len(state.blocks) == seats
        and max([state.seat, state.mover, *resigned]) < seats
        and len(set(resigned)) == len(resigned)
        and len(standing.teams_left(state)) >= (1 if over else 2)
        and not {state.seat, state.mover} & {*resigned}
        and not any(state.blocks[seat] for seat in resigned)
        and (any(state.blocks) or can_all_be_flat)
        and (state.seat == NOBODY) == over
        and state.ending in (endings if over else [""])
    )


def _creepers_fit(rules: CreepRules, squares: Squares, state: State) -> bool:
    creepers = {*squares_in(state.creepers)}
    amounts = {squares.amounts[square] for square in squares_in(squares.charging)}
    return len(creepers) + state.pile == rules.setup.creepers and all(
        square in creepers and charge in amounts for square, charge in state.charges
    )


def _dice_fit(rules: CreepRules, state: State) -> bool:
    dice, turn = rules.dice, state.turn
    is_rolled = state.awaiting not in (ROLL, OVER)
    most = max([dice.action_count, *(dice.opening_counts if state.round == 1 else ())])
    return (
        len(state.dice) + (state.awaiting == REROLL) <= most * is_rolled
        and set(state.dice) <= set(dice.action_faces)
        and (state.awaiting == REROLL) <= turn.rerolls_used
        and turn.rerolls_used <= rules.actions.reroll.per_turn * is_rolled
        and (is_rolled or not turn.earned_another)
        and (dice.again_on_matching > 0 or not (turn.earned_another or turn.is_extra))
    )


def _blast_fits(rules: CreepRules, standing: Standing, state: State) -> bool:
    if state.blast is None:
        return state.awaiting not in (DAMAGE, DEFENCE)
    attacker, victim, _, rolled = state.blast
    if victim not in standing.rivals[attacker]:
        return False
    if state.awaiting == DAMAGE:
        return state.seat == attacker and not rolled
    can_defend = bool(rules.dice.defence_faces) and rolled in rules.dice.damage_faces
    return state.awaiting == DEFENCE and state.seat == victim and can_defend
