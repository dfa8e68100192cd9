"""Where a creeper can go, under each of the three ways of moving."""

from operator import attrgetter
from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import Board


def steps_of(die: Face) -> int:
    """A creeper face that cannot summon counts as a 1."""
    return die if isinstance(die, int) else 1


class _Trail(NamedTuple):
    variety: int
    """How many different squares it has. One that seldom crosses itself is easiest to follow."""
    visited: int
    squares: tuple[int, ...]


class Movement:
    """Free movement: a path may turn and double back."""

    def __init__(self, board: Board, must_use_all_steps: bool) -> None:
        self.board = board
        self.exact = must_use_all_steps
        self.directions = (-board.stride, -1, 1, board.stride)

    def fronts(self, start: int, free: int, steps: int) -> list[int]:
        """For 0 to `steps` steps from the squares in `start`, the squares stepped onto.

        Only squares in `free` are walked on from, so a front also holds what was bumped into.
        """
        stride = self.board.stride
        fronts = [start]
        for _ in range(steps):
            start &= free
            # Up and left of a square's diagonal neighbour are right and down of the square.
            start |= start << stride + 1
            start = start >> stride | start >> 1
            fronts.append(start)
        return fronts

    def may_turn(self, heading: int, direction: int) -> bool:
        return True

    def reach(self, square: int, steps: int, creepers: int) -> tuple[int, int]:
        """The squares where a walk can end, and the house squares that can be stepped into."""
        start = 1 << square
        empty = self.board.ground & ~creepers
        fronts = self.fronts(start, empty | start, steps)
        touched = 0
        for front in fronts:
            touched |= front
        return (fronts[-1] if self.exact else touched) & empty, touched & self.board.built

    def ends(self, square: int, steps: int, creepers: int) -> int:
        """The first half of `reach`, which is quicker to find."""
        if not self.exact:
            return self.reach(square, steps, creepers)[0]
        start = 1 << square
        empty = self.board.ground & ~creepers
        return self.fronts(start, empty | start, steps)[-1] & empty

    def distance(self, square: int, goal: int, steps: int, creepers: int) -> int:
        """The fewest steps onto any square in `goal`, or 0 if `steps` are too few."""
        start = 1 << square
        fronts = self.fronts(start, self.board.ground & ~creepers | start, steps)
        return next((taken for taken, front in enumerate(fronts) if front & goal), 0)

    def path(self, square: int, goal: int, steps: int, creepers: int) -> tuple[int, ...]:
        """A way into `goal` in exactly `steps` steps, from `square` on. Empty if there is none."""
        free = self.board.ground & ~creepers | 1 << square
        leads_there = [goal]  # by the steps left, which rules out most of a large map
        for _ in range(steps - 1):
            leads_there.append(self.board.beside(leads_there[-1]) & free)
        trails = {(square, 0): _Trail(1, 1 << square, (square,))}
        for allowed in reversed(leads_there[:steps]):
            longer: dict[tuple[int, int], _Trail] = {}
            for (here, heading), trail in trails.items():
                for direction in self.directions:
                    there = here + direction
                    if there < 0 or not allowed >> there & 1:
                        continue
                    if heading and not self.may_turn(heading, direction):
                        continue
                    variety = trail.variety + (not trail.visited >> there & 1)
                    known = longer.get((there, direction))
                    if known is None or variety > known.variety:
                        longer[there, direction] = _Trail(
                            variety, trail.visited | 1 << there, (*trail.squares, there)
                        )
            trails = longer
        return max(trails.values(), key=attrgetter("variety")).squares if trails else ()


class _SteeredMovement(Movement):
    """Movement in which the last step limits the next, so each heading has a front of its own."""

    def fronts(self, start: int, free: int, steps: int) -> list[int]:
        stride = self.board.stride
        fronts = [start]
        up = left = right = down = start
        for _ in range(steps):
            up, left, right, down = self.next_headings(up, left, right, down)
            up, down = (up & free) >> stride, (down & free) << stride
            left, right = (left & free) >> 1, (right & free) << 1
            fronts.append(up | left | right | down)
        return fronts

    def next_headings(self, up: int, left: int, right: int, down: int) -> tuple[int, int, int, int]:
        """From the squares entered in each direction, to those that may be left in it."""
        raise NotImplementedError


class NoUTurnMovement(_SteeredMovement):
    def next_headings(self, up: int, left: int, right: int, down: int) -> tuple[int, int, int, int]:
        across, along = left | right, up | down
        return up | across, left | along, right | along, down | across

    def may_turn(self, heading: int, direction: int) -> bool:
        return direction != -heading


class StraightMovement(_SteeredMovement):
    def next_headings(self, up: int, left: int, right: int, down: int) -> tuple[int, int, int, int]:
        return up, left, right, down

    def may_turn(self, heading: int, direction: int) -> bool:
        return direction == heading


MOVEMENTS: dict[str, type[Movement]] = {
    "free": Movement,
    "no-u-turn": NoUTurnMovement,
    "straight": StraightMovement,
}
