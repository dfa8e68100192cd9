"""How a game declares the words of its twists.

A word is declared once. The checker, the runner, the rulebook, the editor's menus and the
reference page all work from that. Things (seats, squares, figures) are whole numbers.

A moment *has* tags and a word *needs* one, which is how a word means something at only some events.
English may use {who}, {whose}, {is}, {has}, {s} for a verb's ending, {name}, and [yes|no].
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from brick_tui.core.dice import Face
from brick_tui.core.players import Player
from brick_tui.twists.memory import TABLE
from brick_tui.twists.scene import Scene
from brick_tui.twists.tables import MAX_NUMBER

PLAYER = "player"
GAME = "game"  # the period that never ends
SPENT = "steps"  # the tag of an action that spends a die
PICKS = ("each", "random", "chosen")

AnyScene = Scene[Any, Any]
Setter = Callable[[Any, int, int, str], None]
English = str | Callable[..., str]
"""A template, or a function from the English of the word's subject or arguments to one."""
F = TypeVar("F", bound=Callable[..., Any])


class Name(NamedTuple):
    """What may follow a word, as the kind of square does in `on.lava`."""

    value: Any
    english: str
    offered: bool = True
    """If false, it is allowed, but of too little use to be in menus."""


Names = Callable[[Any], Mapping[str, Name]]


@dataclass(frozen=True)
class Moment:
    """An event, or a move that can be banned."""

    name: str
    english: str
    has: Collection[str] = ()
    help: str = ""
    action: bool = False
    free: bool = False
    """An action here needs no price, since it cannot be made over and over."""
    ban: bool = False
    times: Callable[[Any], int] = lambda rules: 1
    """From rules, to the most times that one of its twists is run for one move."""
    calls: Mapping[str, str] = field(default_factory=dict)
    """Other English for subjects at this moment, by their usual English."""


@dataclass(frozen=True)
class Sort:
    """What readings are of, and counters are on."""

    key: str
    things: Callable[[Any, Any], Iterable[int]]
    """From the host and a state."""
    label: Callable[[Any, int], str]
    """From the host and a thing, to how a position writes it."""
    name: Callable[[Any, int, Sequence[Player]], str]
    counters: bool = True
    side: Callable[[int], int] | None = None
    """From a thing, to the seat that `win` means by it."""


@dataclass(frozen=True)
class Kind:
    """What `for` takes."""

    name: str
    sort: str
    english: str
    things: Callable[[Any], Iterable[int]]
    """From a scene, in the order that they are taken."""
    label: Callable[[Any, int], str]
    """From the host and a thing, to how a move writes it."""
    most: Callable[[Any], int]
    """From rules."""

    @property
    def tag(self) -> str:
        return f"it {self.sort}"


class Subject(NamedTuple):
    name: str
    sort: str
    english: str
    """With {it} for the twist's own thing, which is also what "" means."""
    find: Callable[[Any], int | None]
    """From a scene. For None, its readings are 0 and stay so."""
    needs: str = ""
    change_needs: str = ""
    """A further tag, without which nothing of it can be changed."""


@dataclass(eq=False)
class Reading:
    name: str
    english: English
    get: Callable[..., int]
    """From a scene, the thing, and the value of its `Name` if it has `names`."""
    of: str = TABLE
    needs: str = ""
    useful: str = ""
    """A tag without which it is allowed, but always 0, and so is not in menus."""
    help: str = ""
    flag: bool = False
    """It is 1 or 0, and its English is a clause."""
    unit: tuple[str, str] | None = None
    """What it counts, as one and as many."""
    holds: str = "{who} {has} {n}"
    """With a unit, the clause that says how many, such as {n} = "at least 2 blocks"."""
    some: str = ""
    """A clause with [yes|no], for whether it is more than 0."""
    equals: Mapping[str, str] = field(default_factory=dict)
    """By another reading, the {n} that says it is equal to that, such as "the most blocks"."""
    switch: str = ""
    """For a flag that can be changed, the clause for [setting|clearing] it."""
    names: Names | None = None
    most: int = MAX_NUMBER
    """The most that a twist can make it. A setter may stop lower."""
    hidden: bool = False
    """Its changes stay out of the story."""
    set: Setter | None = None
    change_needs: str = ""

    def setter(self, needs: str = "") -> Callable[[Setter], Setter]:
        """Declare how it is changed: from a scene, the thing, a value from 0 and the sign."""

        def declare(setter: Setter) -> Setter:
            self.set, self.change_needs = setter, needs
            return setter

        return declare


class Verb(NamedTuple):
    name: str
    english: English
    """With {0} and {1} for what it takes."""
    do: Callable[..., int | None]
    """From a scene and what it takes. It may give what its first word means from now on."""
    takes: Sequence[str | Names] = ()
    """For each word after it: a sort of thing, or names."""
    needs: str = ""
    help: str = ""


class Hand(NamedTuple):
    """The dice that an action can `spend`."""

    faces: Callable[[Any], Sequence[Face]]
    """From a scene."""
    steps: Callable[[Face], int]
    spend: Callable[[Any, Face], None]
    names: Names


@dataclass(eq=False)
class Vocabulary:
    periods: Sequence[str]
    """What `once` and `lasts` take, besides "game"."""
    moments: Sequence[Moment]
    sorts: Sequence[Sort]
    kinds: Sequence[Kind]
    subjects: Sequence[Subject]
    hand: Hand | None = None
    made_by: Mapping[str, str] = field(default_factory=dict)
    """By what stands for a name in a word, such as "KIND", the table that declares such names."""
    idioms: Mapping[str, str] = field(default_factory=dict)
    """English for a whole test or effect about one subject, such as "X.health < X.full"."""
    readings: list[Reading] = field(default_factory=list)
    verbs: list[Verb] = field(default_factory=list)

    def reading(
        self, name: str, english: English, of: str = "", **more: Any
    ) -> Callable[[Callable[..., int]], Reading]:
        """Declare the function below as a reading. `more` is any other field of `Reading`."""

        def declare(get: Callable[..., int]) -> Reading:
            self.readings.append(Reading(name, english, get, of or TABLE, **more))
            return self.readings[-1]

        return declare

    def verb(self, name: str, english: English, **more: Any) -> Callable[[F], F]:
        """Declare the function below as a verb. `more` is any other field of `Verb`."""

        def declare(do: F) -> F:
            self.verbs.append(Verb(name, english, do, **more))
            return do

        return declare

    @property
    def counter_places(self) -> list[str]:
        return [*(sort.key for sort in self.sorts if sort.counters), TABLE]

    def moment(self, name: str, ban: bool = False) -> Moment | None:
        return next((each for each in self.moments if (each.name, each.ban) == (name, ban)), None)

    def sort(self, key: str) -> Sort:
        return next(sort for sort in self.sorts if sort.key == key)

    def pick(self, text: str) -> tuple[str, Kind | None]:
        """The parts of a `for`, such as "each creeper"."""
        how, _, name = text.partition(" ")
        return how, next((kind for kind in self.kinds if kind.name == name and how in PICKS), None)
