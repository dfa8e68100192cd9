"""A moment in a game of Creep & Grief, and the things that can happen in one."""

from dataclasses import dataclass
from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.core.engine import Event

ROLL, MOVE, DAMAGE = "roll", "move", "damage"


class Blast(NamedTuple):
    """An attack whose damage die is due."""

    victim: int
    bonus: int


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
    blast: Blast | None = None
    ending: str = ""
    """Why the game is over: the ruleset's own ending, `AGREED` or `RESIGNED`."""


@dataclass(frozen=True)
class Summoned(Event):
    seat: int
    square: int


@dataclass(frozen=True)
class Walked(Event):
    seat: int
    path: tuple[int, ...]


@dataclass(frozen=True)
class Attacked(Event):
    seat: int
    path: tuple[int, ...]
    victim: int
    bonus: int


@dataclass(frozen=True)
class Blasted(Event):
    seat: int
    victim: int
    destroyed: int
    stolen: int
    left: int


@dataclass(frozen=True)
class DiceLost(Event):
    seat: int
    dice: tuple[Face, ...]


@dataclass(frozen=True)
class RoundBegan(Event):
    round: int
