"""How far each square is from each house, worked out once for a table."""

from collections import defaultdict
from functools import lru_cache

from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.engine import CreepEngine, steps_of

Rings = tuple[tuple[int, int], ...]
"""Pairs of a distance and the bitboard of squares at that distance, nearest first."""

FAR = 10_000  # the distance of a square from which no dice lead to the house


class Atlas:
    def __init__(self, engine: CreepEngine) -> None:
        self.engine = engine
        faces = [steps_of(face) for face in engine.rules.dice.action_faces]
        self.strides = sorted({*faces})
        self.longest = self.strides[-1]
        self.average = sum(faces) / len(faces)
        # Where creepers only go straight, each corner takes another die.
        self.corner = round(self.average) if engine.rules.rules.movement == "straight" else 0
        self.rings = lru_cache(16)(self._rings)
        self.distances = lru_cache(16)(self._distances)

    def _distances(self, houses: int) -> dict[int, int]:
        return {square: far for far, ring in self.rings(houses) for square in squares_in(ring)}

    def _rings(self, houses: int) -> Rings:
        """The steps that these dice need to enter any of the houses, on an empty board."""
        movement, ground = self.engine.movement, self.engine.board.ground
        # Every path can be walked backwards, so the search starts from the houses.
        waiting = defaultdict(
            int, enumerate(movement.fronts(houses, ground | houses, self.longest))
        )
        walks = self.strides if movement.exact else range(1, self.longest + 1)
        rings, unseen = [], ground
        while waiting:
            distance = min(waiting)
            if ring := waiting.pop(distance) & unseen:
                rings.append((distance, ring))
                unseen ^= ring
                fronts = movement.fronts(ring, ground, self.longest)
                for steps in walks:
                    waiting[distance + steps + self.corner] |= fronts[steps]
        return (*rings, (FAR, unseen))


def nearest(rings: Rings, squares: int) -> tuple[int, int]:
    """The least distance among some squares of ground, and the squares that have it."""
    for distance, ring in rings:
        if found := ring & squares:
            return distance, found
    return FAR, 0


atlas_of = lru_cache(32)(Atlas)
