"""A state as plain JSON data, and back. An option adds its keys only where it is in force."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any, Literal

from pydantic import Field, NonNegativeInt, PositiveInt, Strict

from brick_tui.core.engine import AGREED, NOBODY, OVER, RESIGNED, Position
from brick_tui.core.rules import Section
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_DICE, MAX_STEPS, CreepRules, DiceCount
from brick_tui.games.creep.squares import Squares
from brick_tui.games.creep.standing import TARGET, Standing
from brick_tui.games.creep.state import (
    DAMAGE,
    DEFENCE,
    PLAIN,
    REROLL,
    ROLL,
    Attacker,
    Blast,
    Painted,
    State,
    Turn,
)
from brick_tui.games.creep.terrain import Terrains
from brick_tui.twists import WON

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
        position["attack"] |= {"attacker": blast.attacker, "rolled": blast.rolled}
    if blast and blast.creeper:
        position["attack"]["creeper"] = [board.names[blast.creeper.square], *blast.creeper[1:]]
    if rules.twisted:
        painted = sorted(state.painted.items())
        position["painted"] = {board.names[square]: kind or "ground" for square, kind in painted}
        position |= {"dice_to_roll": turn.dice or None, "dice_added": turn.added}
    if rules.squares or rules.twisted:
        position["charges"] = {board.names[square]: charge for square, charge in state.charges}
        position["taken"] = board.named(state.taken)
    if rules.actions.reroll.per_turn:
        position["rerolls_used"] = turn.rerolls_used
    if rules.dice.again_on_matching or rules.twisted:
        extra_turn = _EARNED if turn.earned_another else _PLAYING if turn.is_extra else None
        position["extra_turn"] = extra_turn
    return position


class _Attack(Section):
    victim: NonNegativeInt
    bonus: NonNegativeInt
    attacker: NonNegativeInt | None = None
    rolled: NonNegativeInt = 0
    creeper: Annotated[tuple[str, PositiveInt, NonNegativeInt], Strict(False)] | None = None


class _Position(Section):
    game: Literal["creep"]
    round: PositiveInt
    seat: NonNegativeInt | None
    awaiting: Literal["roll", "move", "reroll", "damage", "defence", "choose", "chance", "over"]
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
    painted: dict[str, str] = Field(default_factory=dict)
    dice_to_roll: DiceCount | None = None
    dice_added: NonNegativeInt = 0
    counters: Any = None
    twists: Any = None


def read(
    rules: CreepRules, terrains: Terrains, standing: Standing, data: Mapping[str, Any]
) -> State:
    """All but the memory of twists."""
    given, board = _Position.model_validate(dict(data)), terrains.open
    seat = NOBODY if given.seat is None else given.seat
    blast = None
    if attack := given.attack:
        attacker = seat if attack.attacker is None else attack.attacker
        blast = Blast(attacker, attack.victim, attack.bonus, attack.rolled)
        if attack.creeper:
            square = _bits(board, attack.creeper[:1], board.ground).bit_length() - 1
            blast = blast._replace(creeper=Attacker(square, *attack.creeper[1:]))
    paintable = board.ground & ~board.spawn & ~terrains.drawn.squares.portals
    _bits(board, given.painted, paintable * rules.twisted)
    paints = {name: name for name, kind in rules.squares.items() if kind.effect != "portal"}
    paints["ground"] = PLAIN
    _require({*given.painted.values()} <= paints.keys())
    painted = Painted()
    for name, kind in given.painted.items():
        painted[paints[kind]] = painted.get(paints[kind], 0) | 1 << board.squares[name]
    board, squares, _, _ = terrains.painted(painted)
    footing = board.ground if rules.twisted else board.ground & ~squares.sinks
    state = State(
        awaiting=given.awaiting,
        seat=seat,
        round=given.round,
        dice=tuple(given.dice),
        creepers=_bits(board, given.creepers, footing),
        pile=given.pile,
        blocks=tuple(given.blocks),
        resigned=tuple(given.resigned),
        charges=tuple(sorted((board.squares.get(at, -1), n) for at, n in given.charges.items())),
        taken=_bits(board, given.taken, squares.treasure),
        turn=Turn(
            rerolls_used=given.rerolls_used,
            earned_another=given.extra_turn == _EARNED,
            is_extra=given.extra_turn == _PLAYING,
            dice=given.dice_to_roll or 0,
            added=given.dice_added,
        ),
        blast=blast,
        ending=given.ending or "",
        paint=painted,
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
    endings += [WON] * rules.twisted
    can_all_be_flat = rules.rules.end == "rounds" and bool(resigned or not rules.rules.steal)
    return (
        len(state.blocks) == seats
        and max([state.seat, state.mover, *resigned]) < seats
        and len(set(resigned)) == len(resigned)
        and len(standing.teams_left(state)) >= (1 if over else 2)
        and not {state.seat, state.mover} & {*resigned}
        and not any(state.blocks[seat] for seat in resigned)
        and (any(state.blocks) or can_all_be_flat or rules.twisted)
        and (state.seat == NOBODY) == over
        and state.ending in (endings if over else [""])
    )


def _creepers_fit(rules: CreepRules, squares: Squares, state: State) -> bool:
    creepers = {*squares_in(state.creepers)}
    amounts = {squares.amounts[square] for square in squares_in(squares.charging)}
    return len(creepers) + state.pile == rules.setup.creepers and all(
        square in creepers and (charge in amounts or rules.twisted)
        for square, charge in state.charges
    )


def _dice_fit(rules: CreepRules, state: State) -> bool:
    dice, turn = rules.dice, state.turn
    if rules.twisted:  # they can give any die, and another turn at any time
        known = {*range(1, MAX_STEPS + 1), CREEPER_FACE}
        return len(state.dice) <= MAX_DICE * (state.awaiting != ROLL) and {*state.dice} <= known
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
    attacker, victim, _, rolled, creeper = state.blast
    if victim not in standing.rivals[attacker] or bool(creeper) != rules.twisted:
        return False
    if state.awaiting == DAMAGE:
        return state.seat == attacker and not rolled
    can_defend = bool(rules.dice.defence_faces) and rolled in rules.dice.damage_faces
    return state.awaiting == DEFENCE and state.seat == victim and can_defend
