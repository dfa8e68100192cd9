"""Where a creeper can go, under each of the three ways of moving."""

from collections.abc import Iterator
from functools import lru_cache, reduce
from heapq import nlargest
from operator import or_
from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import Board
from brick_tui.games.creep.settings import PlaySection

_TRAILS = 12  # ways compared at each step, in looking for a path that is easy to follow


def steps_of(die: Face) -> int:
    """A creeper face that cannot summon counts as a 1."""
    return die if isinstance(die, int) else 1


class _Trail(NamedTuple):
    neatness: int
    """Less for each turn and slant, and far less for crossing itself."""
    heading: int
    visited: int
    squares: tuple[int, ...]


class Movement:
    """A way of moving, which says what direction may follow another."""

    def __init__(self, board: Board, rules: PlaySection) -> None:
        self.board = board
        self.exact = rules.must_use_all_steps
        self.exact_attack = rules.exact_attack
        self.diagonals = rules.diagonals
        self.jump = rules.jump
        stride = board.stride
        self._slants = (-stride - 1, 1 - stride, stride - 1, stride + 1) if rules.diagonals else ()
        self.directions = sorted((-stride, -1, 1, stride, *self._slants))
        self._shortest = lru_cache(256)(self._distance)

    def may_turn(self, heading: int, direction: int) -> bool:
        raise NotImplementedError

    def _onward(self, entered: list[int]) -> list[int]:
        """From the squares entered in each direction, to those that may be left in it."""
        raise NotImplementedError

    def _headings(self, start: int, free: int, steps: int) -> Iterator[list[int]]:
        """For each step, the squares entered in each direction."""
        leaving = [start] * len(self.directions)
        for _ in range(steps):
            entered = [
                squares << direction if direction > 0 else squares >> -direction
                for squares, direction in zip(leaving, self.directions, strict=True)
            ]
            yield entered
            leaving = self._onward([squares & free for squares in entered])

    def fronts(self, start: int, free: int, steps: int) -> list[int]:
        """For 0 to `steps` steps from the squares in `start`, the squares stepped onto.

        Only squares in `free` are walked on from, so a front also holds what was bumped into.
        """
        return [start, *[reduce(or_, entered) for entered in self._headings(start, free, steps)]]

    def passable(self, creepers: int) -> int:
        """The squares that a path may cross, besides its own first one."""
        return self.board.ground if self.jump else self.board.ground & ~creepers

    def fronts_from(self, square: int, steps: int, creepers: int) -> list[int]:
        start = 1 << square
        return self.fronts(start, self.passable(creepers) | start, steps)

    def reach(self, fronts: list[int], creepers: int) -> tuple[int, int]:
        """From a creeper's fronts: where its walk can end, and the house squares it can enter."""
        touched = reduce(or_, fronts)
        return (
            (fronts[-1] if self.exact else touched) & self.board.ground & ~creepers,
            (fronts[-1] if self.exact_attack else touched) & self.board.built,
        )

    def ends(self, square: int, steps: int, creepers: int) -> int:
        """Where a walk can end, found more quickly than by `reach`."""
        start, ground = 1 << square, self.board.ground
        empty = ground & ~creepers
        fronts = self.fronts(start, ground if self.jump else empty | start, steps)
        return (fronts[-1] if self.exact else reduce(or_, fronts)) & empty

    def _distance(self, square: int, goal: int, free: int) -> int:
        """The fewest steps onto any square in `goal`, which a die can reach."""
        headings = self._headings(1 << square, free, self.board.ground.bit_count() + 1)
        return next(
            taken for taken, entered in enumerate(headings, 1) if reduce(or_, entered) & goal
        )

    def steps_taken(self, square: int, goal: int, steps: int, creepers: int) -> int:
        """How many of a die's steps a legal walk or attack takes: as few as are allowed."""
        if self.exact_attack if goal & self.board.built else self.exact:
            return steps
        return self._shortest(square, goal, self.passable(creepers))

    def path(self, square: int, goal: int, steps: int, creepers: int) -> tuple[int, ...]:
        """A way from `square` into `goal` in exactly `steps` steps, where there is one."""
        free = self.passable(creepers) | 1 << square
        # Walked backwards, a path's steps say which first steps lead there, so no trail is lost.
        backwards = list(self._headings(goal, free, steps))
        trails = [_Trail(0, 0, 1 << square, (square,))]
        while backwards:
            leads_there = zip(self.directions, reversed(backwards.pop()), strict=True)
            longer = [
                self._step(trail, direction)
                for direction, squares in leads_there
                for trail in trails
                if squares >> trail.squares[-1] & 1
                and (not trail.heading or self.may_turn(trail.heading, direction))
            ]
            trails = nlargest(_TRAILS, longer)
        return trails[0].squares

    def _step(self, trail: _Trail, direction: int) -> _Trail:
        there = trail.squares[-1] + direction
        crossing = 100 * (trail.visited >> there & 1)
        neatness = trail.neatness - crossing - (direction != trail.heading)
        neatness -= direction in self._slants
        return _Trail(neatness, direction, trail.visited | 1 << there, (*trail.squares, there))


class FreeMovement(Movement):
    def may_turn(self, heading: int, direction: int) -> bool:
        return True

    def _onward(self, entered: list[int]) -> list[int]:
        return [reduce(or_, entered)] * len(entered)

    def ends(self, square: int, steps: int, creepers: int) -> int:
        if self.diagonals or self.jump or not self.exact:
            return super().ends(square, steps, creepers)
        # Every walk of the base game is checked here, so it keeps only the last front.
        stride, front = self.board.stride, 1 << square
        empty = self.board.ground & ~creepers
        free = empty | front
        for _ in range(steps):
            front |= front << stride + 1
            front = (front >> stride | front >> 1) & free
        return front & empty

    def fronts(self, start: int, free: int, steps: int) -> list[int]:
        # No heading matters, so one front serves for all of them.
        stride = self.board.stride
        fronts = [start]
        if self.diagonals:
            for _ in range(steps):
                sideways = start << 1 | start >> 1
                row = start | sideways
                fronts.append(start := sideways | row << stride | row >> stride)
                start &= free
            return fronts
        for _ in range(steps):
            # Up and left of a square's diagonal neighbour are right and down of the square.
            start |= start << stride + 1
            fronts.append(start := start >> stride | start >> 1)
            start &= free
        return fronts


class NoUTurnMovement(Movement):
    def may_turn(self, heading: int, direction: int) -> bool:
        return direction != -heading

    def _onward(self, entered: list[int]) -> list[int]:
        once = twice = 0
        for squares in entered:
            twice |= once & squares
            once |= squares
        return [twice | once ^ opposite for opposite in reversed(entered)]


class StraightMovement(Movement):
    def may_turn(self, heading: int, direction: int) -> bool:
        return direction == heading

    def _onward(self, entered: list[int]) -> list[int]:
        return entered


MOVEMENTS: dict[str, type[Movement]] = {
    "free": FreeMovement,
    "no-u-turn": NoUTurnMovement,
    "straight": StraightMovement,
}
