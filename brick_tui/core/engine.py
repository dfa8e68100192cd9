"""What a game's engine must do.

An engine is pure: it has no randomness, clock, file or screen. States are immutable, and dice
are inputs. Methods that take `events` append what happened to that list, if there is one, so
that simulations do not pay for a story that nobody reads.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from brick_tui.core import notation
from brick_tui.core.dice import Die, Face
from brick_tui.core.rules import Rules

NOBODY = -1  # the seat to act, once the game is over
OVER = "over"
AGREED = "agreed"
RESIGNED = "resigned"

Position = dict[str, Any]


class Event:
    """Something that a move made happen."""


Events = list[Event] | None


@dataclass(frozen=True)
class Rolled(Event):
    seat: int
    dice: tuple[Die, ...]
    faces: tuple[Face, ...]


@dataclass(frozen=True)
class Resigned(Event):
    seat: int


@dataclass(frozen=True)
class Outcome:
    winners: list[int]
    """Empty if a twist says that nobody wins."""
    reason: str
    together: bool = False
    """A twist says that everyone wins, which is no tie."""


class GameState(Protocol):
    @property
    def awaiting(self) -> str: ...

    @property
    def seat(self) -> int: ...


StateT = TypeVar("StateT", bound=GameState)


class Engine(ABC, Generic[StateT]):
    revision: ClassVar[int]
    """Raised whenever a rule is corrected, so that older saves open from their position."""

    twists: Any
    """Its `Twists`, which `brick_tui.twists.twists_of` gives with their type."""

    spell = staticmethod(notation.spell)
    """From what was typed to the standard spelling."""

    def __init__(self, rules: Rules, seats: int, first: int, clockwise: bool) -> None:
        self.rules = rules
        self.seats = seats
        self.first = first
        self.clockwise = clockwise
        self.twisted = rules.twisted
        self.teams = rules.sides(seats)
        """The seats that win together."""

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker process builds each engine once, instead of being sent its tables.
        return shared_engine, (type(self), self.rules, self.seats, self.first, self.clockwise)

    @abstractmethod
    def start(self, events: Events = None) -> StateT: ...

    def opening(self) -> list[Event]:
        """What twists do before the first move."""
        events: list[Event] = []
        if self.twisted:
            self.start(events)
        return events

    @abstractmethod
    def dice_due(self, state: StateT) -> tuple[Die, ...]:
        """The dice that `state.seat` must roll now, if any."""

    @abstractmethod
    def choices(self, state: StateT) -> list[str]:
        """The legal moves: `["roll"]` while dice are due, and none once the game is over."""

    def some_choices(self, state: StateT, most: int) -> list[str]:
        """Up to `most` of the legal moves, at a cost that does not grow with all of them."""
        return self.choices(state)[:most]

    def random_choice(self, state: StateT, random: Random) -> str:
        """What `random.choice(choices(state))` gives, without having to list them."""
        return random.choice(self.choices(state))

    @abstractmethod
    def choose(self, state: StateT, move: str, events: Events = None) -> StateT:
        """Play a move in standard spelling, other than a roll, or raise `IllegalMove`."""

    @abstractmethod
    def roll(self, state: StateT, faces: Sequence[Face], events: Events = None) -> StateT:
        """Apply faces of the dice that are due."""

    @abstractmethod
    def resign(self, state: StateT, seat: int, events: Events = None) -> StateT: ...

    @abstractmethod
    def stop(self, state: StateT) -> StateT:
        """End the game by agreement, to be scored as it stands."""

    @abstractmethod
    def outcome(self, state: StateT) -> Outcome | None: ...

    @abstractmethod
    def is_decided(self, state: StateT) -> bool:
        """Whether the game goes on, though play cannot give a result other than `stop`'s now."""

    def side_of(self, seat: int) -> int:
        """The place of a seat's team in `teams`."""
        return next(side for side, team in enumerate(self.teams) if seat in team)

    @abstractmethod
    def scores(self, state: StateT) -> Sequence[int]:
        """Each seat's amount of what decides the game."""

    @abstractmethod
    def stage(self, state: StateT) -> str:
        """How far the game has come, such as "round 3"."""

    @abstractmethod
    def position(self, state: StateT) -> Position:
        """The whole state as plain JSON data."""

    @abstractmethod
    def restore(self, position: Mapping[str, Any], /) -> StateT:
        """The state that `position` describes, or `ValueError` if it cannot occur."""


@lru_cache(maxsize=32)
def shared_engine(
    kind: type[Engine[Any]], rules: Rules, seats: int, first: int, clockwise: bool
) -> Engine[Any]:
    return kind(rules, seats, first, clockwise)


def best_seats(scores: Sequence[int], among: Iterable[int]) -> list[int]:
    seats = list(among)
    best = max(scores[seat] for seat in seats)
    return [seat for seat in seats if scores[seat] == best]
