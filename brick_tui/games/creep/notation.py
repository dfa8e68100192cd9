"""Reading and listing moves: `summon d4`, `walk 3 e4 c3` and `attack 4 c3 A`."""

from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.core.errors import IllegalMove
from brick_tui.core.text import listing, quote
from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.settings import CREEPER_FACE, MAX_STEPS

SUMMON, WALK, ATTACK = "summon", "walk", "attack"

_FACES: dict[str, Face] = {CREEPER_FACE: CREEPER_FACE} | {str(n): n for n in range(MAX_STEPS + 1)}
_SHAPES = {
    SUMMON: 'Give the square, like "summon d4".',
    WALK: 'Give the die, the creeper and where it ends, like "walk 3 e4 c3".',
    ATTACK: 'Give the die, the creeper and the house, like "attack 4 c3 A".',
}


class Move(NamedTuple):
    verb: str
    die: Face
    start: int
    """The creeper's square, which for a summons is where it appears."""
    goal: int
    """A bitboard: the square where the creeper ends, or the squares of the house."""


def read_move(board: Board, move: str) -> Move:
    match move.split():
        case ["summon", name]:
            square = _square(board, name)
            return Move(SUMMON, CREEPER_FACE, square, 1 << square)
        case ["walk", die, start, end]:
            return Move(WALK, _face(die), _square(board, start), 1 << _square(board, end))
        case ["attack", die, start, letter]:
            if letter not in board.houses:
                raise IllegalMove(
                    f"There is no house {quote(letter)}: the map has {listing(board.houses)}."
                )
            return Move(ATTACK, _face(die), _square(board, start), board.houses[letter])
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


def spell_walk(board: Board, die: Face, start: int, end: int) -> str:
    return f"{WALK} {die} {board.names[start]} {board.names[end]}"


def spell_attack(board: Board, die: Face, start: int, letter: str) -> str:
    return f"{ATTACK} {die} {board.names[start]} {letter}"
