"""What a player can do in a game that earns stars in an adventure."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from brick_tui.core.engine import Event


class Played(NamedTuple):
    """A game so far, from one seat."""

    engine: Any
    state: Any
    events: Sequence[Event]
    seat: int

    def own(self, kind: type[Any]) -> list[Any]:
        return [e for e in self.events if isinstance(e, kind) and e.seat == self.seat]


class Feat(NamedTuple):
    words: str
    """With {n} for the number, and {s} for a plural's ending."""
    measure: Callable[[Played], int]
    at_most: bool = False
    at_the_end: bool = False
    """Whether it can still be lost once it is reached."""


def times(words: str, kind: type[object]) -> Feat:
    """A feat that counts the seat's own events of one kind."""
    return Feat(words, lambda game: len(game.own(kind)))
