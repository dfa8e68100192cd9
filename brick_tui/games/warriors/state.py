"""A moment in a game of Warriors of Brick, and the things that can happen in one."""

from dataclasses import dataclass
from typing import NamedTuple

from brick_tui.core.changing import changing
from brick_tui.core.engine import Event
from brick_tui.twists import Memory

PICK, DECLARE, ROLL, DECIDE, CAMP = "pick", "declare", "roll", "decide", "camp"
BOOST, GUARD, HEAL, SWAP, STRIKE = "boost", "guard", "heal", "swap", "strike"
KEEP, REROLL = "keep", "reroll"
PROMOTE, RECRUIT, DONE = "promote", "recruit", "done"

build = tuple.__new__  # makes a named tuple from all its fields, in half the time
_PLACES = 1000  # more than any squad has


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
    guarded: bool = False


class Throw(NamedTuple):
    """An attack that is under way: its dice have exploded, or it may be thrown again."""

    total: int = 0
    multiplier: int = 1
    extra: int = 0
    """The dice that explosions have earned, which are due next."""
    rerolled: bool = False

    @property
    def hit(self) -> int:
        return self.total * self.multiplier


class Swing(NamedTuple):
    """One side's attack in this turn, as twists see and change it."""

    extra_dice: int = 0
    missed: bool = False
    faces: tuple[int, ...] = ()
    """Of the attack dice as last thrown."""
    boosted: bool = False
    hit: int = 0
    damage: int = 0
    """What it is about to deal and, once the blows have landed, what it dealt."""


NO_SWINGS = Swing(), Swing()
dealing = changing(Swing, "damage")


class State(NamedTuple):
    awaiting: str
    seat: int
    sides: tuple[Side, Side]
    hit: int = 0
    """The damage that the lead has rolled, which lands when the other side has rolled too."""
    throw: Throw | None = None
    swings: tuple[Swing, Swing] = NO_SWINGS
    turn: int = 0
    """This, `swings` and `memory` are kept only under rules with twists."""
    battle: int = 1
    round: int = 1
    lead: int = 0
    ending: str = ""
    """Why the game is over: the ruleset's own ending, `AGREED` or `RESIGNED`."""
    resigned: tuple[int, ...] = ()
    memory: Memory = Memory()

    def then(
        self,
        awaiting: str,
        seat: int,
        sides: tuple[Side, Side],
        hit: int = 0,
        throw: Throw | None = None,
        swings: tuple[Swing, Swing] | None = None,
    ) -> "State":
        """The round's next step. It keeps every later field, in a third of `_replace`'s time."""
        first = awaiting, seat, sides, hit, throw, swings or self.swings
        return build(State, first + self[6:])

    def with_memory(self, memory: Memory) -> "State":
        return build(State, self[:-1] + (memory,))  # noqa: RUF005


def with_side(sides: tuple[Side, Side], seat: int, side: Side) -> tuple[Side, Side]:
    return (sides[0], side) if seat else (side, sides[1])


_with_swings, _with_sides = changing(State, "swings"), changing(State, "sides")


def with_swing(state: State, seat: int, swing: Swing) -> State:
    one, two = state.swings
    return _with_swings(state, (one, swing) if seat else (swing, two))


def with_seat(state: State, seat: int, side: Side) -> State:
    return _with_sides(state, with_side(state.sides, seat, side))


def both_stand(sides: tuple[Side, Side]) -> bool:
    one, two = sides
    return one.health[one.active - 1] > 0 and two.health[two.active - 1] > 0


def figure_id(seat: int, number: int) -> int:
    """One number for a figure of either side, by which twists know it."""
    return seat * _PLACES + number


def seat_and_number(figure: int) -> tuple[int, int]:
    return divmod(figure, _PLACES)


def with_health(side: Side, health: int) -> tuple[int, ...]:
    """The squad's health, once the picked figure has this much."""
    changed = list(side.health)
    changed[side.active - 1] = health
    return tuple(changed)


def with_figure(side: Side, number: int, rank: int, health: int) -> Side:
    """In place of the figure with this number or, one past the last, as a recruit."""
    return side._replace(
        ranks=(*side.ranks[: number - 1], rank, *side.ranks[number:]),
        health=(*side.health[: number - 1], health, *side.health[number:]),
    )


def paying(side: Side, tokens: int) -> Side:
    reserve, held, *rest = side.purse
    return Side(side.ranks, side.health, Purse(reserve, held - tokens, *rest), *side[3:])


@dataclass(frozen=True)
class Picked(Event):
    seat: int
    number: int
    rank: int


@dataclass(frozen=True)
class Declared(Event):
    """A boost, or a plain strike."""

    seat: int
    boosted: bool
    tokens: int


@dataclass(frozen=True)
class Guarded(Event):
    seat: int
    number: int
    amount: int
    tokens: int


@dataclass(frozen=True)
class Healed(Event):
    seat: int
    number: int
    amount: int
    health: int
    tokens: int


@dataclass(frozen=True)
class Swapped(Event):
    seat: int
    number: int
    rank: int
    replaced: int
    tokens: int


@dataclass(frozen=True)
class Exploded(Event):
    seat: int
    dice: int


@dataclass(frozen=True)
class Totalled(Event):
    """The dice that explosions earned are added to the first ones."""

    seat: int
    first: int
    extra: int
    multiplier: int
    hit: int


@dataclass(frozen=True)
class Kept(Event):
    seat: int
    hit: int


@dataclass(frozen=True)
class Rerolled(Event):
    seat: int
    tokens: int


class Blow(NamedTuple):
    """How one side's roll became the damage that it dealt."""

    rolled: int
    bonus: int
    parried: bool
    """It was not the higher hit, where only that one lands."""
    armour: int
    guard: int
    too_late: bool
    """The figure fainted from a first blow."""


@dataclass(frozen=True)
class Clashed(Event):
    """The blows land. Each pair is in seat order."""

    numbers: tuple[int, int]
    dealt: tuple[int, int]
    health: tuple[int, int]
    ranks: tuple[int, int]
    blows: tuple[Blow, Blow]
    first: int | None
    """The seat whose blow lands first, unless they land together."""


@dataclass(frozen=True)
class Fainted(Event):
    seat: int
    number: int
    points: int
    """What the other side gains, with the tribute."""
    tribute: int
    tokens: int
    """What its own side gains."""


@dataclass(frozen=True)
class Recovered(Event):
    """A round's survivor regains health."""

    seat: int
    number: int
    amount: int
    health: int


@dataclass(frozen=True)
class BattleEnded(Event):
    battle: int
    winner: int | None


@dataclass(frozen=True)
class Rewarded(Event):
    seat: int
    gold: int
    tokens: int
    tribute: int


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
    title: str


@dataclass(frozen=True)
class Recruited(Event):
    seat: int
    number: int
    gold: int
    rank: int
    tribute: int
    title: str
