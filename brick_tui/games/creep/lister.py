"""Listing every walk and attack, which is where a simulation spends most of its time.

All creepers spread at once, each in a lane of its own within one long integer. Their moves are
then picked from lists that were spelt out beforehand, for an empty board.
"""

from functools import lru_cache

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.movement import Movement, steps_of
from brick_tui.games.creep.notation import spell_attack, spell_walk

MOVES_KEPT = 20_000  # five times what the usual map and dice can need

Candidates = tuple[tuple[int, str], ...]
"""Moves, each after the squares that make it legal if the creeper reaches one."""


class Lister:
    def __init__(self, movement: Movement) -> None:
        self.movement = movement
        self.board = board = movement.board
        self._lane = board.stride * (board.height + 1)  # a spare row keeps the lanes apart
        self._bits = [1 << square for square in range(self._lane)]
        self._spelt: dict[Face, dict[int, Candidates]] = {}
        self._moves_spelt = 0

    def moves(self, dice: tuple[Face, ...], creepers: int, targets: int) -> list[str]:
        """Every walk with any of these dice, and every attack on the houses in `targets`."""
        lane, bits = self._lane, self._bits
        empty = self.board.ground & ~creepers
        squares: list[int] = []
        starts = 0
        while creepers:
            square = creepers.bit_length() - 1
            bit = bits[square]
            creepers ^= bit
            starts = starts << lane | bit
            squares.append(square)
        squares.reverse()
        every_lane = _lanes(lane, len(squares))
        empty, targets = empty * every_lane, targets * every_lane
        spends = _shortest_first(dice)
        fronts = self.movement.fronts(starts, empty | starts, spends[-1][0])

        moves = []
        touched = taken = 0
        for steps, die in spends:
            while taken < steps:
                taken += 1
                touched |= fronts[taken]
            ends = fronts[steps] if self.movement.exact else touched
            reached = ends & empty | touched & targets
            spelt = self._spelt.get(die, {})
            for square in squares:
                for goal, move in spelt[square] if square in spelt else self._spell(die, square):
                    if reached & goal:
                        moves.append(move)
                reached >>= lane
        return moves

    def _spell(self, die: Face, start: int) -> Candidates:
        board = self.board
        ends, entered = self.movement.reach(start, steps_of(die), 1 << start)
        candidates = (
            *((self._bits[end], spell_walk(board, die, start, end)) for end in squares_in(ends)),
            *(
                (house, spell_attack(board, die, start, letter))
                for letter, house in board.houses.items()
                if house & entered
            ),
        )
        self._moves_spelt += len(candidates)
        if self._moves_spelt > MOVES_KEPT:
            self._spelt, self._moves_spelt = {}, len(candidates)
        self._spelt.setdefault(die, {})[start] = candidates
        return candidates


@lru_cache(maxsize=256)
def _lanes(width: int, count: int) -> int:
    """The number that copies a bitboard into every lane, by multiplication."""
    return sum(1 << width * lane for lane in range(count))


@lru_cache(maxsize=4096)
def _shortest_first(dice: tuple[Face, ...]) -> tuple[tuple[int, Face], ...]:
    """Each different die, after its steps."""
    return tuple((steps_of(die), die) for die in sorted(dict.fromkeys(dice), key=steps_of))
