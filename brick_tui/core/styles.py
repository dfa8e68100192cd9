"""How a rival's style of play is laid over its level."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple


class Choice(NamedTuple):
    """One that a rival has to make."""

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
    choose: Callable[[Choice], str]
