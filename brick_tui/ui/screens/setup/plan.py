"""The choices that make a game."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from brick_tui.core.rules import Rules

OPEN_SEAT = ""  # a seat for a friend who has not come yet


@dataclass
class Plan:
    rules: Rules | None = None
    players: list[str] = field(default_factory=list)
    """Each a name, a bot such as "bot:normal", or `OPEN_SEAT`."""
    seed: int | None = None
    first: int = 0
    clockwise: bool = True
    manual_dice: bool = False
    listed: bool = True
    """For a table on a server: whether anyone may sit down, without its code."""
    hints: bool = False
    undo: bool = False


class Hosting(NamedTuple):
    """Makes the set-up one for a table on a server, which is handed the plan."""

    on_start: Callable[[Plan], object]
