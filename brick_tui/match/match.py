"""The public face of a game."""

import os
from collections.abc import Iterable
from typing import Self

from brick_tui.core.engine import NOBODY, Outcome, Position
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.match import savefile
from brick_tui.match.record import Record


class Match(Record):
    """One game, from its set-up to its outcome.

    The members defined here are the public API. Those of `Record` serve the program itself.
    """

    @classmethod
    def new(
        cls,
        rules: Rules,
        players: Iterable[str | Player] = ("Red", "Blue"),
        seed: int | None = None,
        first: int = 0,
        clockwise: bool = True,
        manual_dice: bool = False,
    ) -> Self:
        """Start a game. Raises `ValueError` if the rules cannot seat these players."""
        return cls.begin(rules, players, seed, first, clockwise, manual_dice)

    @classmethod
    def load(cls, path: str | os.PathLike[str]) -> Self:
        """Open a save, or raise `SaveError`."""
        return savefile.read(cls, path)

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the whole game in one step, or raise `SaveError`."""
        savefile.write(self, path)

    def legal_moves(self) -> list[str]:
        """Every move allowed now: `["roll"]` while dice are due, and none at the end."""
        return self.engine.choices(self.log.states[-1])

    def play(self, move: str) -> None:
        """Make a move, or raise `IllegalMove` and change nothing."""
        self.log.play(move)

    @property
    def outcome(self) -> Outcome | None:
        """The winning seats and the reason, or `None` while the game goes on."""
        state = self.log.states[-1]
        return self.engine.outcome(state) if state.seat == NOBODY else None

    @property
    def history(self) -> list[str]:
        """Every move so far in standard spelling, rolls with their faces."""
        return self.log.earlier + self.log.moves

    def position(self) -> Position:
        """The game as it stands, as plain JSON data."""
        return self.engine.position(self.state)
