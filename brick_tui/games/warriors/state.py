"""A moment in a game of Warriors of Brick, and the things that can happen in one."""

from dataclasses import dataclass
from typing import NamedTuple

from brick_tui.core.engine import Event

PICK, DECLARE, ROLL, CAMP = "pick", "declare", "roll", "camp"
BOOST, STRIKE, PROMOTE, RECRUIT, DONE = "boost", "strike", "promote", "recruit", "done"


class Purse(NamedTuple):
    """All that a side holds and has scored."""

    reserve: int
    tokens: int
    tribute: int
    gold: int
    winnings: int = 0
    battles_won: int = 0
    knockout_points: int = 0


class Side(NamedTuple):
    """Figure number n is at index n - 1: recruits join at the end, and all leave together."""

    ranks: tuple[int, ...]
    health: tuple[int, ...]
    purse: Purse
    active: int = 0
    """The number of the figure picked for this round, or 0."""
    boosted: bool = False
    survivor: int = 0
    """The number of the figure that outlasted this battle's last round, or 0."""


class State(NamedTuple):
    awaiting: str
    seat: int
    battle: int
    round: int
    lead: int
    sides: tuple[Side, Side]
    hit: int = 0
    """The damage that the lead has rolled, which lands when the other side has rolled too."""
    ending: str = ""
    """Why the game is over: the ruleset's own ending, `AGREED` or `RESIGNED`."""
    resigned: tuple[int, ...] = ()


def with_side(sides: tuple[Side, Side], seat: int, side: Side) -> tuple[Side, Side]:
    return (sides[0], side) if seat else (side, sides[1])


@dataclass(frozen=True)
class Picked(Event):
    seat: int
    number: int
    rank: int


@dataclass(frozen=True)
class Declared(Event):
    seat: int
    boosted: bool
    tokens: int


@dataclass(frozen=True)
class Clashed(Event):
    """Both hits land. Each pair is in seat order."""

    numbers: tuple[int, int]
    dealt: tuple[int, int]
    health: tuple[int, int]


@dataclass(frozen=True)
class Fainted(Event):
    seat: int
    number: int
    points: int
    """What the other side gains, with the tribute."""
    tribute: int


@dataclass(frozen=True)
class BattleEnded(Event):
    battle: int
    winner: int | None


@dataclass(frozen=True)
class Rewarded(Event):
    seat: int
    gold: int
    tokens: int


@dataclass(frozen=True)
class Overflowed(Event):
    seat: int
    resource: str
    lost: int


@dataclass(frozen=True)
class RecruitsLeft(Event):
    seat: int
    count: int


@dataclass(frozen=True)
class Promoted(Event):
    seat: int
    number: int
    rank: int
    gold: int
    tribute: int
    from_reserve: bool


@dataclass(frozen=True)
class Recruited(Event):
    seat: int
    number: int
    gold: int
