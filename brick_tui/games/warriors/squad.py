"""Naming a figure in a move."""

from brick_tui.core.errors import IllegalMove
from brick_tui.core.text import quote
from brick_tui.games.warriors.state import Side


def standing(side: Side) -> list[int]:
    return [number for number, health in enumerate(side.health, 1) if health]


def read_figure(side: Side, word: str) -> int:
    size = len(side.ranks)
    if not (word.isascii() and word.isdigit() and word[0] != "0" and int(word) <= size):
        raise IllegalMove(f"There is no figure {quote(word)}: yours run from 1 to {size}.")
    return int(word)


def read_standing(side: Side, word: str) -> int:
    number = read_figure(side, word)
    if not side.health[number - 1]:
        raise IllegalMove(f"Figure {number} has fainted. Pick one that is standing.")
    return number
