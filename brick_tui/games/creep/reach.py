"""Which houses creepers could ever attack, with the best of luck and nothing in their way."""

from collections.abc import Collection
from typing import NamedTuple

from brick_tui.games.creep.board import Board
from brick_tui.games.creep.movement import Movement


class Reach(NamedTuple):
    houses: set[str]
    starting_attackers: int
    """How many of the starting creepers could get to a house."""
    spare_steps: int
    """The most steps that an attack could have left over."""


def best_reach(
    board: Board, movement: Movement, faces: Collection[int], exact: bool, summons: bool
) -> Reach:
    longest = max(faces)
    walks = faces if exact else range(1, longest + 1)
    houses: set[str] = set()
    attackers = spare_steps = 0
    sources = board.spawn if summons else board.starting
    # Any walk can be walked back, so creepers that can get to one square share all their others.
    while sources:
        region = newest = sources & -sources
        entered: set[str] = set()
        while newest:
            fronts = movement.fronts(newest, board.ground, longest)
            for steps, front in enumerate(fronts):
                if hit := {letter for letter, house in board.houses.items() if front & house}:
                    entered |= hit
                    spare_steps = max(spare_steps, longest - steps)
            newest = 0
            for steps in walks:
                newest |= fronts[steps] & board.ground & ~region
            region |= newest
        sources &= ~region
        houses |= entered
        attackers += (region & board.starting).bit_count() if entered else 0
    return Reach(houses, attackers, spare_steps)
