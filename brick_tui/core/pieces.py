"""What a game needs on a real table, as each game lists it from a ruleset's own values."""

from collections.abc import Sequence
from typing import NamedTuple

from brick_tui.core.dice import Face


class Dice(NamedTuple):
    purpose: str
    number: int
    faces: tuple[Face, ...]


class Tile(NamedTuple):
    """One square of a board."""

    name: str = ""
    """What the key calls it. Plain ground has no name."""
    label: str = ""
    colour: str = "white"
    picture: str = ""


class Form(NamedTuple):
    """A table to fill in with a pencil."""

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[object]]
    """The cells that are filled in already, from the left."""


class Pieces(NamedTuple):
    bricks: list[str]
    dice: list[Dice]
    sheets: list[list[Form]]
    """The forms on each sheet of paper."""
    board: Sequence[Sequence[Tile]] = ()
