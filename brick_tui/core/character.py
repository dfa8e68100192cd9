"""What rivals and adventures ask of a game: styles of play, and feats that earn stars."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from brick_tui.core.engine import Event


class Turn(NamedTuple):
    """A choice that a rival has to make."""

    engine: Any
    state: Any
    random: Random
    level: Callable[[Any, Any, Random], str]
    attacker: int | None
    """Who hurt this seat last, if that is known."""

    def usual(self, state: Any = None) -> str:
        """What its level would play here, or in a state that leaves some things out."""
        return self.level(self.engine, state or self.state, self.random)


class Style(NamedTuple):
    words: str
    """How it shows in this game, such as "always boosts"."""
    choose: Callable[[Turn], str]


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
    styles: Mapping[str, Style]
    """One for each style that `bots.rivals` names."""
    feats: Mapping[str, Feat]
    head_starts: Sequence[tuple[str, Mapping[str, int]]]
    """Help for a player who keeps losing, in words and as settings. The first that fits serves."""
