"""Finding every walk and attack, which is where a simulation spends most of its time.

All creepers spread at once, each in a lane of its own within one long integer.
"""

from collections import defaultdict
from copy import copy
from functools import lru_cache
from itertools import zip_longest

from brick_tui.core.dice import Face
from brick_tui.games.creep.movement import Movement, steps_of
from brick_tui.games.creep.notation import goals_in, spell_travel

MOVES_KEPT = 20_000  # five times what the usual map and dice can need

Candidates = tuple[tuple[int, str, int, str], ...]
"""Moves, each after the squares that make it legal if the creeper reaches one.

They come in twos, which halves the turns of the engine's busiest loop.
"""

Reached = dict[Face, dict[int, int]]
"""By die from the shortest, then by creeper, the squares and house squares that it can move to."""


class Lister:
    def __init__(self, movement: Movement, houses: int) -> None:
        self._houses = houses
        self.movement = movement
        self.board = board = movement.board
        self._lane = board.stride * (board.height + 1)  # a spare row keeps the lanes apart
        self._spelt = defaultdict[Face, list[Candidates]](lambda: [()] * self._lane)
        self._moves_spelt = 0
        self._open = self

    def using(self, movement: Movement) -> "Lister":
        """One for the same board with more walls, which picks from the moves spelt for this."""
        lister = copy(self)
        lister.movement, lister.board = movement, movement.board
        return lister

    def _spread(
        self, dice: tuple[Face, ...], creepers: int, targets: int
    ) -> tuple[list[int], list[tuple[Face, int]]]:
        """The creepers' squares, and each die with all that it reaches in their lanes."""
        movement, ground, lane, bits = self.movement, self.board.ground, self._lane, self.board.bits
        empty = ground & ~creepers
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
        free = ground * every_lane if movement.jump else empty | starts
        fronts = movement.fronts(starts, free, spends[-1][0])
        spread = []
        touched = taken = 0
        for steps, die in spends:
            while taken < steps:
                taken += 1
                touched |= fronts[taken]
            ends = fronts[steps] if movement.exact else touched
            entered = fronts[steps] if movement.exact_attack else touched
            spread.append((die, ends & empty | entered & targets))
        return squares, spread

    def reached(self, dice: tuple[Face, ...], creepers: int, targets: int) -> Reached:
        """Where these dice take each creeper, with attacks only on the houses in `targets`."""
        lane, one_lane = self._lane, (1 << self._lane) - 1
        squares, spread = self._spread(dice, creepers, targets)
        reached: Reached = {}
        for die, lanes in spread:
            if lanes:
                reached[die] = by_creeper = {}
                for square in squares:
                    if goals := lanes & one_lane:
                        by_creeper[square] = goals
                    lanes >>= lane
        return reached

    def moves(self, dice: tuple[Face, ...], creepers: int, targets: int) -> list[str]:
        """The same, picked from lists that were spelt out beforehand for an empty board."""
        lane, spell = self._lane, self._open._spell
        squares, spread = self._spread(dice, creepers, targets)
        moves = []
        for die, lanes in spread:
            spelt = self._spelt[die]
            for square in squares:
                for goal, move, other_goal, other_move in spelt[square] or spell(die, square):
                    if lanes & goal:
                        moves.append(move)
                    if lanes & other_goal:
                        moves.append(other_move)
                lanes >>= lane
        return moves

    def spelt(self, reached: Reached) -> list[str]:
        moves = []
        for die, creepers in reached.items():
            for square, goals in creepers.items():
                pairs = self._spelt[die][square] or self._open._spell(die, square)
                for goal, move, other_goal, other_move in pairs:
                    if goals & goal:
                        moves.append(move)
                    if goals & other_goal:
                        moves.append(other_move)
        return moves

    def _spell(self, die: Face, start: int) -> Candidates:
        fronts = self.movement.fronts_from(start, steps_of(die), 0)
        ends, entered = self.movement.reach(fronts, 1 << start)
        goals = goals_in(self.board, ends | entered & self._houses)
        moves = [(goal, spell_travel(self.board, die, start, goal)) for goal in goals]
        pairs = zip_longest(moves[::2], moves[1::2], fillvalue=(0, ""))
        candidates = tuple([(*one, *other) for one, other in pairs])
        self._moves_spelt += len(moves)
        if self._moves_spelt > MOVES_KEPT:
            self._spelt.clear()
            self._moves_spelt = len(moves)
        self._spelt[die][start] = candidates
        return candidates


@lru_cache(maxsize=256)
def _lanes(width: int, count: int) -> int:
    """The number that copies a bitboard into every lane, by multiplication."""
    return sum(1 << width * lane for lane in range(count))


@lru_cache(maxsize=4096)
def _shortest_first(dice: tuple[Face, ...]) -> tuple[tuple[int, Face], ...]:
    """Each different die, after its steps."""
    return tuple((steps_of(die), die) for die in sorted(dict.fromkeys(dice), key=steps_of))
