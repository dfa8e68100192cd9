"""The board as it stands, once twists have painted on it."""

from functools import cached_property, lru_cache
from typing import NamedTuple

from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.lister import Lister
from brick_tui.games.creep.movement import MOVEMENTS, Movement
from brick_tui.games.creep.settings import CreepRules
from brick_tui.games.creep.squares import Squares, repainted
from brick_tui.games.creep.state import Painted
from brick_tui.twists import Tally


class Terrain(NamedTuple):
    board: Board
    """Its `ground` leaves out the squares whose kind is a wall."""
    squares: Squares
    movement: Movement
    lister: Lister


class Terrains:
    def __init__(self, rules: CreepRules, seats: int) -> None:
        self._rules = rules
        self.open = board = Board(rules.board.map)
        """The map with no wall but X."""
        self.houses = tuple(board.houses[letter] for letter in board.seat_letters(seats))
        self._lister = Lister(self._movement(board), sum(self.houses))
        self._wall_kinds = {name for name, kind in rules.squares.items() if kind.effect == "wall"}
        self._walled = lru_cache(64)(self._lister_among)
        self.painted = lru_cache(256)(self._terrain)
        self.drawn = self.painted(Tally())

    def _movement(self, board: Board) -> Movement:
        return MOVEMENTS[self._rules.rules.movement](board, self._rules.rules)

    def _lister_among(self, walls: int) -> Lister:
        return (
            self._lister.using(self._movement(self.open.walled(walls))) if walls else self._lister
        )

    def _terrain(self, painted: Painted) -> Terrain:
        squares = Squares(self.open, self._rules.squares, painted)
        lister = self._walled(squares.walls)
        return Terrain(lister.board, squares, lister.movement, lister)

    def of_kind(self, kind: str, painted: Painted) -> int:
        """With `walls`, for twists, which may paint too often to have a `Terrain` each time."""
        return repainted(self.drawn.squares.of_kind[kind], kind, painted)

    def walls(self, painted: Painted) -> int:
        made = sum(squares for kind, squares in painted.items() if kind in self._wall_kinds)
        return self.drawn.squares.walls & ~sum(painted.values()) | made

    def apart(self, one: int, other: int) -> int:
        """Columns plus rows, whatever is between."""
        (x, y), (other_x, other_y) = self.open.place(one), self.open.place(other)
        return abs(x - other_x) + abs(y - other_y)

    @cached_property
    def from_houses(self) -> dict[int, tuple[int, ...]]:
        """By square, how far apart it is from each seat's house."""
        far: dict[int, list[int]] = {square: [] for square in squares_in(self.open.ground)}
        whole = sum(1 << square for square in self.open.symbols)
        for house in self.houses:
            seen, distance = house, 0
            while seen != whole:
                ring, distance = self.open.beside(seen) & whole & ~seen, distance + 1
                for square in squares_in(ring & self.open.ground):
                    far[square].append(distance)
                seen |= ring
        return {square: tuple(distances) for square, distances in far.items()}

    @cached_property
    def around(self) -> dict[int, int]:
        """By square, the eight next to it, and spare bits that no set of squares has."""
        stride, rings = self.open.stride, {}
        for square in squares_in(self.open.ground):
            row = 7 << square >> 1
            rings[square] = (row | row << stride | row >> stride) ^ 1 << square
        return rings
