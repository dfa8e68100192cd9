"""How far each square is from each house, worked out once for a table."""

from collections import defaultdict
from functools import lru_cache

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.engine import CreepEngine, steps_of

Rings = tuple[tuple[int, int], ...]
"""Pairs of a distance and the bitboard of squares at that distance, nearest first."""

FAR = 10_000  # the distance of a square from which no dice lead to the house


class Distances:
    def __init__(self, engine: CreepEngine) -> None:
        self.engine = engine
        faces = [steps_of(face) for face in engine.rules.dice.action_faces]
        self.strides = sorted({*faces})
        self.longest = self.strides[-1]
        self.average = sum(faces) / len(faces)
        # Where creepers only go straight, each corner takes another die.
        self.corner = round(self.average) if engine.rules.rules.movement == "straight" else 0
        self.rings = lru_cache(32)(self._rings)
        self.landings = lru_cache(32)(self._landings)
        self.by_square = lru_cache(32)(self._by_square)
        self._approaches = lru_cache(32)(self._approaches_to)

    def _by_square(self, houses: int) -> dict[int, int]:
        return {square: far for far, ring in self.rings(houses) for square in squares_in(ring)}

    def _approaches_to(self, houses: int) -> list[int]:
        # Every path can be walked backwards, so each search starts from the houses.
        return self.engine.movement.fronts(houses, self.engine.board.ground, self.longest)

    def _rings(self, houses: int) -> Rings:
        """The steps that these dice need to enter any of the houses, on an empty board."""
        movement, ground = self.engine.movement, self.engine.board.ground
        any_length = range(1, self.longest + 1)
        attacks = self.strides if movement.exact_attack else any_length
        walks = self.strides if movement.exact else any_length
        waiting = defaultdict(int, {steps: self._approaches(houses)[steps] for steps in attacks})
        rings, unseen = [], ground
        while waiting:
            distance = min(waiting)
            if ring := waiting.pop(distance) & unseen:
                rings.append((distance, ring))
                unseen ^= ring
                fronts = movement.fronts(self._ends_for(ring), ground, self.longest)
                for steps in walks:
                    waiting[distance + steps + self.corner] |= fronts[steps]
        return (*rings, (FAR, unseen))

    def _landings(self, houses: int) -> Rings:
        """As `rings`, for a creeper whose walk ends there, once the square has acted on it."""
        *rings, (_, lost) = [(far, self._ends_for(ring)) for far, ring in self.rings(houses)]
        return (*rings, (FAR, lost | self.engine.squares.sinks))

    def _ends_for(self, wanted: int) -> int:
        """Where a walk must end, to leave its creeper on one of these squares."""
        squares = self.engine.squares
        through = sum(1 << squares.exits[portal] for portal in squares_in(wanted & squares.portals))
        return wanted & ~(squares.sinks | squares.portals) | through

    def lined_up(self, ends: int, houses: int, dice: tuple[Face, ...]) -> int:
        """Where being near is not enough, the ends of a walk from which one of the dice attacks."""
        if not self.engine.movement.exact_attack:
            return 0
        squares = 0
        for die in dice:
            squares |= self._approaches(houses)[steps_of(die)]
        return ends & self._ends_for(squares)


def nearest(rings: Rings, squares: int) -> tuple[int, int]:
    """The least distance among some squares of ground, and the squares that have it."""
    for distance, ring in rings:
        if found := ring & squares:
            return distance, found
    return FAR, 0


distances_of = lru_cache(32)(Distances)
