"""A map as bitboards.

A square is the number `row * stride + column`, and a set of squares is an integer with those
bits. Each row ends in one spare bit, so that a sideways shift cannot wrap to the next row.
"""

from collections.abc import Iterator
from copy import copy
from string import ascii_lowercase

HOUSE_LETTERS = "ABCDEF"
GROUND, SPAWNER, WALL, SPAWN, SPAWN_WITH_CREEPER = ".", "#", "X", "s", "S"
MAX_SIDE = len(ascii_lowercase)


def squares_in(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


class Board:
    def __init__(self, drawing: str) -> None:
        self.rows = drawing.split()
        self.width, self.height = len(self.rows[0]), len(self.rows)
        self.stride = self.width + 1
        self.symbols = {
            self.square(x, y): symbol
            for y, row in enumerate(self.rows)
            for x, symbol in enumerate(row)
        }
        self._drawn = dict.fromkeys(self.symbols.values(), 0)
        for square, symbol in self.symbols.items():
            self._drawn[symbol] |= 1 << square
        self.names = {
            square: f"{ascii_lowercase[square % self.stride]}{square // self.stride + 1}"
            for square in self.symbols
        }
        self.squares = {name: square for square, name in self.names.items()}
        self.bits = [1 << square for square in range(self.stride * self.height)]
        """Each square as a bitboard. Shared, they keep lists of moves in the processor's cache."""
        self.starting = self.drawn_as(SPAWN_WITH_CREEPER)
        self.spawn = self.starting | self.drawn_as(SPAWN)
        self.houses = {letter: bits for letter in HOUSE_LETTERS if (bits := self.drawn_as(letter))}
        self.built = sum(self.houses.values())
        solid = self.built | self.drawn_as(WALL) | self.drawn_as(SPAWNER)
        self.ground = sum(1 << square for square in self.symbols) ^ solid

    def drawn_as(self, wanted: str) -> int:
        return self._drawn.get(wanted, 0)

    def walled(self, walls: int) -> "Board":
        """The same, with these squares of ground blocked."""
        board = copy(self)
        board.ground &= ~walls
        return board

    def named(self, squares: int) -> list[str]:
        return [self.names[square] for square in squares_in(squares)]

    def square(self, x: int, y: int) -> int:
        return y * self.stride + x

    def place(self, square: int) -> tuple[int, int]:
        """The column and row of a square, from 0."""
        return square % self.stride, square // self.stride

    def beside(self, bits: int) -> int:
        """The squares one step from any of these, and spare bits for the caller to mask off."""
        return bits << 1 | bits >> 1 | bits << self.stride | bits >> self.stride

    def seat_letters(self, seats: int) -> str:
        letters = "".join(self.houses)
        if seats == 2 and len(letters) == 4:
            return "AC" if {*"AC"} <= {*letters} else letters[::2]
        return letters[:seats]
