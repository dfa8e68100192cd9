"""Reading and spelling moves, such as `summon d4`, `walk 3 e4 c3` and `attack 4 c3 A`."""

from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.core.errors import IllegalMove
from brick_tui.core.text import listing, quote
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_STEPS
from brick_tui.games.creep.state import REROLL as REROLL  # the move, and then what is awaited

SUMMON, WALK, ATTACK, REPAIR = "summon", "walk", "attack", "repair"

_FACES: dict[str, Face] = {CREEPER_FACE: CREEPER_FACE} | {str(n): n for n in range(MAX_STEPS + 1)}
_SHAPES = {
    SUMMON: 'Give the square, like "summon d4".',
    WALK: 'Give the die, the creeper and where it ends, like "walk 3 e4 c3".',
    ATTACK: 'Give the die, the creeper and the house, like "attack 4 c3 A".',
    REROLL: 'Give the die to throw again, like "reroll 3".',
    REPAIR: 'Give the die to spend on your house, like "repair 1".',
}


class Move(NamedTuple):
    verb: str
    die: Face
    start: int = 0
    """The creeper's square, which for a summons is where it appears."""
    goal: int = 0
    """A bitboard: the square where the creeper ends, or the squares of the house."""


def read_move(board: Board, move: str) -> Move:
    match move.split():
        case ["summon", name]:
            square = _square(board, name)
            return Move(SUMMON, CREEPER_FACE, square, board.bits[square])
        case ["walk", die, start, end]:
            return Move(WALK, _face(die), _square(board, start), board.bits[_square(board, end)])
        case ["attack", die, start, letter]:
            if letter not in board.houses:
                raise IllegalMove(
                    f"There is no house {quote(letter)}: the map has {listing(board.houses)}."
                )
            return Move(ATTACK, _face(die), _square(board, start), board.houses[letter])
        case ["reroll" | "repair" as verb, die]:
            return Move(verb, _face(die))
        case [verb, *_] if verb in _SHAPES:
            raise IllegalMove(_SHAPES[verb])
    raise IllegalMove(f"{quote(move)} is not a move. Use roll, summon, walk or attack.")


def _square(board: Board, name: str) -> int:
    if name not in board.squares:
        last = board.names[max(board.names)]
        raise IllegalMove(f"There is no square {quote(name)}: they run from a1 to {last}.")
    return board.squares[name]


def _face(word: str) -> Face:
    if word not in _FACES:
        raise IllegalMove(f"{quote(word)} is not a die. Give its number, or C for a creeper face.")
    return _FACES[word]


def spell_summons(board: Board, squares: int) -> tuple[str, ...]:
    return tuple(f"{SUMMON} {board.names[square]}" for square in squares_in(squares))


def goals_in(board: Board, reached: int) -> list[int]:
    """Each square of ground among some squares, then each house, as a bitboard of its own."""
    goals = [board.bits[square] for square in squares_in(reached & board.ground)]
    if reached & board.built:
        goals += [house for house in board.houses.values() if house & reached]
    return goals


def spell_travel(board: Board, die: Face, start: int, goal: int) -> str:
    """A walk, or an attack if the goal is a house."""
    square = goal.bit_length() - 1
    if goal & board.built:
        return f"{ATTACK} {die} {board.names[start]} {board.symbols[square]}"
    return f"{WALK} {die} {board.names[start]} {board.names[square]}"


def spell_actions(repairs: list[Face], rerolls: list[Face]) -> list[str]:
    return [f"{REPAIR} {die}" for die in repairs] + [f"{REROLL} {die}" for die in rerolls]


def spell_move(board: Board, move: Move) -> str:
    verb, die, start, goal = move
    if verb == SUMMON:
        return spell_summons(board, goal)[0]
    return spell_travel(board, die, start, goal) if goal else f"{verb} {die}"
