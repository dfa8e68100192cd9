"""A moment in a game of Creep & Grief, and the things that can happen in one."""

from bisect import bisect_left
from dataclasses import dataclass
from typing import NamedTuple

from brick_tui.core.changing import changing
from brick_tui.core.dice import Face
from brick_tui.core.engine import Event
from brick_tui.games.creep.board import squares_in
from brick_tui.twists import Memory, Tally

ROLL, MOVE, REROLL, DAMAGE, DEFENCE = "roll", "move", "reroll", "damage", "defence"

CREEPER = "creeper"  # what twists' counters can be on
ATTACKER = -2  # in place of a square, for the counters of a creeper that has exploded
PLAIN = ""  # the kind of a square that is painted as ground

Painted = Tally[str, int]


class Attacker(NamedTuple):
    """What twists can ask about a creeper that has exploded."""

    square: int
    steps: int
    charge: int


class Blast(NamedTuple):
    """An attack whose damage die, or defence die, is due."""

    attacker: int
    victim: int
    bonus: int
    """Left-over steps, if they count, and the creeper's charge."""
    rolled: int = 0
    """The damage die, while the defence die is due."""
    creeper: Attacker | None = None
    """Only where there are twists."""


class Turn(NamedTuple):
    rerolls_used: int = 0
    earned_another: bool = False
    is_extra: bool = False
    dice: int = 0
    """How many are rolled, if a twist has said."""
    added: int = 0
    """The dice that twists have put in the hand."""


class State(NamedTuple):
    awaiting: str
    seat: int
    round: int
    dice: tuple[Face, ...]
    creepers: int
    """A bitboard."""
    pile: int
    blocks: tuple[int, ...]
    resigned: tuple[int, ...] = ()
    charges: tuple[tuple[int, int], ...] = ()
    """The square and the charge of each charged creeper, in order."""
    taken: int = 0
    """The treasure squares that are used up."""
    turn: Turn = Turn()
    blast: Blast | None = None
    ending: str = ""
    """Why the game is over: the ruleset's own ending, `TARGET`, `AGREED`, `RESIGNED` or `WON`."""
    paint: Painted = Tally()
    """By kind, the squares that twists have made differ from the map."""
    memory: Memory = Memory()

    @property
    def mover(self) -> int:
        """Whose turn it is, even while their victim defends or a twist waits."""
        if self.memory.waiting:
            return self.memory.waiting.me
        return self.blast.attacker if self.blast else self.seat

    @property
    def painted(self) -> dict[int, str]:
        """The kind of each square that differs from the map."""
        return {square: kind for kind, bits in self.paint.items() for square in squares_in(bits)}

    def charge_on(self, square: int) -> int:
        at = bisect_left(self.charges, (square,))
        return (
            self.charges[at][1] if at < len(self.charges) and self.charges[at][0] == square else 0
        )

    def with_charge(self, square: int, charge: int) -> "State":
        start, end = (bisect_left(self.charges, (each,)) for each in (square, square + 1))
        pair = ((square, charge),) if charge else ()
        return _with_charges(self, self.charges[:start] + pair + self.charges[end:])

    def with_memory(self, memory: Memory) -> "State":
        return _with_memory(self, memory)

    def with_blocks(self, seat: int, blocks: int) -> "State":
        return _with_blocks(self, (*self.blocks[:seat], blocks, *self.blocks[seat + 1 :]))


_with_memory, _with_blocks = changing(State, "memory"), changing(State, "blocks")
_with_charges = changing(State, "charges")
with_creepers = changing(State, "creepers", "pile")


@dataclass(frozen=True)
class Summoned(Event):
    seat: int
    square: int


@dataclass(frozen=True)
class Walked(Event):
    seat: int
    path: tuple[int, ...]


@dataclass(frozen=True)
class Sank(Event):
    seat: int
    square: int
    kind: str


@dataclass(frozen=True)
class Teleported(Event):
    seat: int
    square: int
    to: int
    kind: str


@dataclass(frozen=True)
class PortalBlocked(Event):
    seat: int
    square: int
    to: int
    kind: str


@dataclass(frozen=True)
class Charged(Event):
    seat: int
    square: int
    amount: int
    kind: str


@dataclass(frozen=True)
class TreasureFound(Event):
    seat: int
    square: int
    gained: int
    kind: str


@dataclass(frozen=True)
class Attacked(Event):
    seat: int
    path: tuple[int, ...]
    victim: int
    bonus: int
    charge: int = 0
    """The part of the bonus that is the creeper's charge."""


@dataclass(frozen=True)
class Defended(Event):
    seat: int
    """The victim."""
    saved: int
    """The blocks that would have been lost without the defence die."""


@dataclass(frozen=True)
class Blasted(Event):
    seat: int
    victim: int
    destroyed: int
    stolen: int
    left: int
    by_griefer: bool = False


@dataclass(frozen=True)
class Rerolled(Event):
    """A die is picked up. The roll that follows gives its new face."""

    seat: int
    die: Face


@dataclass(frozen=True)
class Repaired(Event):
    seat: int
    die: Face
    gained: int


@dataclass(frozen=True)
class DiceLost(Event):
    seat: int
    dice: tuple[Face, ...]


@dataclass(frozen=True)
class ExtraTurnEarned(Event):
    seat: int
    face: Face
    matching: int


@dataclass(frozen=True)
class ExtraTurnBegan(Event):
    seat: int


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
