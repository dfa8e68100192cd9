"""A moment in a game of Creep & Grief, and the things that can happen in one."""

from dataclasses import dataclass
from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.core.engine import Event

ROLL, MOVE, REROLL, DAMAGE, DEFENCE = "roll", "move", "reroll", "damage", "defence"


class Blast(NamedTuple):
    """An attack whose damage die, or defence die, is due."""

    attacker: int
    victim: int
    bonus: int
    """Left-over steps, if they count, and the creeper's charge."""
    rolled: int = 0
    """The damage die, while the defence die is due."""


class Turn(NamedTuple):
    rerolls_used: int = 0
    earned_another: bool = False
    is_extra: bool = False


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
    """Why the game is over: the ruleset's own ending, `TARGET`, `AGREED` or `RESIGNED`."""

    @property
    def mover(self) -> int:
        """Whose turn it is, even while their victim defends."""
        return self.blast.attacker if self.blast else self.seat

    def charge_on(self, square: int) -> int:
        return dict(self.charges).get(square, 0) if self.charges else 0

    def with_blocks(self, seat: int, blocks: int) -> "State":
        return self._replace(blocks=(*self.blocks[:seat], blocks, *self.blocks[seat + 1 :]))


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


@dataclass(frozen=True)
class Teleported(Event):
    seat: int
    square: int
    to: int


@dataclass(frozen=True)
class PortalBlocked(Event):
    seat: int
    square: int
    to: int


@dataclass(frozen=True)
class Charged(Event):
    seat: int
    square: int
    amount: int


@dataclass(frozen=True)
class TreasureFound(Event):
    seat: int
    square: int
    gained: int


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
