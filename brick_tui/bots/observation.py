"""All that someone's own bot is shown of a game. It holds no seed, and so no dice to come."""

from random import Random
from typing import Any

from brick_tui.core.dice import read_faces
from brick_tui.core.engine import NOBODY, Engine, Outcome, Position
from brick_tui.core.errors import IllegalMove
from brick_tui.core.notation import is_roll
from brick_tui.twists import twists_of


class Observation:
    """Its members are public: see docs/bots.md."""

    def __init__(self, engine: Engine[Any], state: Any, random: Random) -> None:
        self._engine = engine
        self._state = state
        self.rules = engine.rules
        self.random = random

    def legal_moves(self) -> list[str]:
        moves = self._engine.choices(self._state)
        return twists_of(self._engine).for_bots(self._state, moves) or moves

    def position(self) -> Position:
        return self._engine.position(self._state)

    @property
    def outcome(self) -> Outcome | None:
        return self._engine.outcome(self._state)

    def after(self, move: str) -> "Observation":
        """The game as it would be after a move. A roll without faces gets imagined ones."""
        engine, state, move = self._engine, self._state, self._engine.spell(move)
        if state.seat == NOBODY:
            raise IllegalMove("The game is over.")
        dice = engine.dice_due(state)
        if not (dice and is_roll(move)):
            return Observation(engine, engine.choose(state, move), self.random)
        words = move.split()[1:]
        faces = read_faces(dice, words) if words else [self.random.choice(d.faces) for d in dice]
        return Observation(engine, engine.roll(state, faces), self.random)
