"""What differs between one person's own terminal and a visitor's on a server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from brick_tui.core.background import Runner, in_thread
from brick_tui.storage.home import Home
from brick_tui.ui.terminal.abilities import Terminal

if TYPE_CHECKING:
    from brick_tui.table import Backlog


class MenuEntry(NamedTuple):
    label: str
    note: str
    action: Callable[[], object]


@dataclass(frozen=True)
class Environment:
    home: Home
    terminal: Terminal = field(default_factory=Terminal)
    runner: Runner = in_thread
    player_name: str = ""
    menu_entries: Callable[..., Sequence[MenuEntry]] = lambda _: ()
    """From the app, to one or two entries for the top of the menu."""
    may_animate: Callable[[], bool] = lambda: True
    """Asked before each animation, so that a busy server can go without."""
    backlog: "Backlog | None" = None
