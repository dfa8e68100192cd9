"""What rivals and adventures ask of a game: styles of play, and feats that earn stars."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from brick_tui.core.engine import Event
from brick_tui.core.guide import Guide
from brick_tui.core.styles import Style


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


class Character(NamedTuple):
    guide: Guide
    styles: Mapping[str, Style]
    """One for each style that `bots.rivals` names."""
    feats: Mapping[str, Feat]
    head_starts: Sequence[tuple[str, Mapping[str, int]]]
    """Help for a player who keeps losing, in words and as settings. The first that fits serves."""
