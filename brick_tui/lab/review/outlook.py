"""Winning chances in any position: the usual bot plays on to where the model can judge it."""

from collections import Counter
from functools import lru_cache
from itertools import product
from math import prod
from random import Random
from typing import Any

from brick_tui.bots import levels
from brick_tui.core.dice import Die, Face
from brick_tui.core.engine import Engine
from brick_tui.lab.playout import measures_of
from brick_tui.lab.review.model import Chances, Model, shares, side_features
from brick_tui.lab.trial import USUAL_BOT

_ROLLS = 36  # the most ways that the dice are tried from one position
_PATIENCE = 30  # moves, after which the bot gets other luck, in case its actions undo each other
_DEEPEST = 200  # moves, after which a turn that twists keep going is called even


class Outlook:
    def __init__(self, engine: Engine[Any], model: Model) -> None:
        self.engine = engine
        self.model = model
        self.measures = measures_of(engine)
        self.width = max(4, round(_ROLLS / self.measures.effort(engine)))
        self._bot = levels(engine.rules.game)[USUAL_BOT]
        self._known: dict[tuple[Any, int], Chances] = {}

    def usual_move(self, state: Any, depth: int = 0) -> str:
        return self._bot(self.engine, state, Random(depth // _PATIENCE))

    def chances(self, state: Any) -> Chances:
        """Each side's share of the win, should the usual bot take over every seat."""
        return self._chances(state, self.width, 0)

    def expected(self, state: Any) -> Chances:
        """The average of `chances` over the dice that are due."""
        return self._average(state, self.width, self.width, 0)

    def _chances(self, state: Any, width: int, depth: int) -> Chances:
        if (state, width) not in self._known:
            self._known[state, width] = self._look(state, width, depth + 1)
        return self._known[state, width]

    def _look(self, state: Any, width: int, depth: int) -> Chances:
        engine = self.engine
        if outcome := engine.outcome(state):
            return shares(engine, outcome.winners)
        if self.measures.is_quiet(state):
            return self.model.chances(side_features(engine, state))
        if depth > _DEEPEST:
            return (1 / len(self.model.sides),) * len(self.model.sides)
        if dice := engine.dice_due(state):
            return self._average(state, width, width // len(likely_rolls(dice, width)), depth)
        return self._chances(engine.choose(state, self.usual_move(state, depth)), width, depth)

    def _average(self, state: Any, width: int, later_width: int, depth: int) -> Chances:
        totals = [0.0] * len(self.model.sides)
        for faces, odds in likely_rolls(self.engine.dice_due(state), width):
            after = self._chances(self.engine.roll(state, faces), later_width, depth)
            for side, chance in enumerate(after):
                totals[side] += odds * chance
        return tuple(totals)


@lru_cache(maxsize=256)
def likely_rolls(dice: tuple[Die, ...], most: int) -> list[tuple[tuple[Face, ...], float]]:
    """Every roll with its odds or, if those are too many, a sample in which each die is fair."""
    counts = [Counter(die.faces) for die in dice]
    if prod(map(len, counts)) <= most:
        ways = prod(len(die.faces) for die in dice)
        return [
            (faces, prod(count[face] for count, face in zip(counts, faces, strict=True)) / ways)
            for faces in product(*counts)
        ]
    random = Random(0)
    spreads = []
    for die in dice:
        faces = sorted(die.faces, key=lambda face: (isinstance(face, int), face))
        spread = [faces[(2 * n + 1) * len(faces) // (2 * most)] for n in range(most)]
        spreads.append(sorted(spread, key=lambda _: random.random()))
    rolls = Counter(zip(*spreads, strict=True))
    return [(roll, times / most) for roll, times in rolls.items()]
