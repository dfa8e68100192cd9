"""One event as it is played out: what readings look at, and what effects change."""

from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from brick_tui.core.engine import Event, Events

HostT = TypeVar("HostT")
StateT = TypeVar("StateT")

TWIST = "twist"  # the kind of every die that a twist rolls
MOST_TOLD = 6  # changes or sayings in one line of the story: as many as there can be players
NOTHING = -1  # for `them`, `here` or `it`, where there is none


class Changed(NamedTuple):
    text: str
    """A clause, in which "{it}" stands for the thing's name. Past `MOST_TOLD`, it may be ""."""
    of: str
    thing: int
    key: str = ""
    """The reading or counter, or "" for a verb."""
    before: int = 0
    after: int = 0


class Saying(NamedTuple):
    text: str
    me: int
    them: int
    of: str
    it: int


@dataclass(frozen=True)
class Acted(Event):
    seat: int
    key: str
    title: str
    picture: str
    is_card: bool
    said: tuple[Saying, ...]
    changes: tuple[Changed, ...]


@dataclass(frozen=True)
class Drew(Event):
    seat: int
    deck: str
    key: str
    title: str
    picture: str
    sentence: str


@dataclass(frozen=True)
class Tried(Event):
    seat: int
    title: str
    face: int
    works: bool


@dataclass(frozen=True)
class Passed(Event):
    seat: int
    title: str


class Scene(Generic[HostT, StateT]):
    """It lives for one call of the engine. Effects put a new `state` in place of the old."""

    __slots__ = (
        *("host", "state", "events", "event", "sides", "origin", "facts", "rolled"),
        *("me", "them", "here", "it", "won", "said", "changes"),
    )

    def __init__(
        self,
        host: HostT,
        state: StateT,
        events: Events,
        event: str,
        sides: tuple[tuple[int, int], ...],
        here: int,
        facts: dict[str, int],
    ) -> None:
        self.host, self.state, self.events = host, state, events
        self.event, self.sides, self.facts = event, sides, facts
        self.me, self.them = sides[0]
        self.here = self.origin = here
        self.it = NOTHING
        self.rolled: dict[int, int] = {}
        """By seat, the face last rolled for a twist at this event."""
        self.won: tuple[int, ...] | None = None
        """Once an effect has ended the game, the seats that it named."""
        self.said: list[Saying] = []
        self.changes: list[Changed] = []

    def tell(self, text: str, of: str, thing: int) -> None:
        """Put what a verb did in the story, if there is one. "{it}" is the thing's name."""
        if self.events is not None:
            self.changes.append(Changed(text, of, thing))
