"""What twists keep in a game's state. It is immutable, so undo, saves and search need no more."""

from collections.abc import Hashable, Set
from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeVar

CHOOSE, CHANCE = "choose", "chance"  # what is awaited while a twist waits
WON = "twist"  # a game's ending
TABLE = "table"

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")

Step = Literal["ask", "choose", "random", "die", "draw"]
Holder = tuple[str, int]
"""What has counters: a sort of thing, and which one."""


class Tally(dict[K, V]):
    """A dictionary that is never changed once it is made, and so can be hashed."""

    __slots__ = ()

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))

    def but(self, key: K, value: V | None) -> "Tally[K, V]":
        """A copy with this value, or for None without the key."""
        copy = Tally(self)
        if value is None:
            copy.pop(key, None)
        else:
            copy[key] = value
        return copy


@dataclass(frozen=True, slots=True)
class Run:
    """A twist or a card that has stopped part of the way."""

    key: str
    step: Step
    left: tuple[int, ...]
    """Its candidates, or once they are taken, those that have not been dealt with."""
    here: int


@dataclass(frozen=True, slots=True)
class Waiting:
    event: str
    sides: tuple[tuple[int, int], ...]
    """Each `me` and `them` that the event's twists run with."""
    here: int
    facts: tuple[tuple[str, int], ...]
    rolled: tuple[tuple[int, int], ...]
    place: int
    """How many runs of a twist came before this one, at this event."""
    twist: Run
    card: Run | None
    """The card that the twist drew, if that is what waits."""
    awaiting: str
    seat: int
    """With `awaiting`, what the state had when the event began."""

    @property
    def me(self) -> int:
        return self.sides[self.place % len(self.sides)][0]

    @property
    def run(self) -> Run:
        return self.card or self.twist


@dataclass(frozen=True, slots=True)
class Win:
    title: str
    seats: tuple[int, ...]
    together: bool


class Memory(NamedTuple):
    counts: Tally[Holder, Tally[str, int]] = Tally()
    """Only the counters that are not at their start, so a new creeper or figure needs no entry."""
    used: frozenset[tuple[str, int]] = frozenset()
    """Each `once` that is used up: the twist and the payer."""
    drawn: Tally[str, tuple[str, ...]] = Tally()
    """By deck, the cards drawn since it was last whole. The last one is showing."""
    acted: Tally[str, int] = Tally()
    """How often each has acted, by a key such as "twists.night"."""
    waiting: Waiting | None = None
    win: Win | None = None

    def counting(self, counts: Tally[Holder, Tally[str, int]]) -> "Memory":
        return Memory(counts, self.used, self.drawn, self.acted, self.waiting, self.win)

    def having_acted(self, tally: str, used: frozenset[tuple[str, int]]) -> "Memory":
        acted = Tally(self.acted)
        acted[tally] = acted.get(tally, 0) + 1
        return Memory(self.counts, used, self.drawn, acted, self.waiting, self.win)

    def renewed(self, counters: Set[str], twists: Set[str]) -> "Memory":
        """With these counters back at their start, and the `once` of these twists unused."""
        memory = self
        if twists and self.used:
            memory = self._replace(used=frozenset([u for u in self.used if u[0] not in twists]))
        if counters and any(not counters.isdisjoint(held) for held in self.counts.values()):
            kept = {
                holder: Tally({key: held[key] for key in held if key not in counters})
                for holder, held in self.counts.items()
                if held.keys() - counters
            }
            memory = memory.counting(Tally(kept))
        return memory

    def without(self, sort: str, thing: int) -> "Memory":
        if (sort, thing) not in self.counts:
            return self
        return self._replace(counts=self.counts.but((sort, thing), None))

    def moved(self, sort: str, thing: int, to: int) -> "Memory":
        if (held := self.counts.get((sort, thing))) is None:
            return self
        return self._replace(counts=self.counts.but((sort, thing), None).but((sort, to), held))

    def stopped(self) -> "Memory":
        return self._replace(waiting=None) if self.waiting else self
