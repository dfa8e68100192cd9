"""What differs between one person's own terminal and a visitor's on a server."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from brick_tui.core.background import Runner, in_thread
from brick_tui.storage.home import Home
from brick_tui.ui.terminal.abilities import Terminal

if TYPE_CHECKING:
    from brick_tui.table import UnsavedTables


class MenuEntry(NamedTuple):
    label: str
    note: str
    action: Callable[[], object]


class Hosting(Protocol):
    """A server for friends, inside this app."""

    def menu_entries(self) -> Sequence[MenuEntry]: ...

    def before_quitting(self) -> str:
        """Whom quitting would cut off, or ""."""

    async def unsaved(self) -> str: ...

    async def close(self) -> str:
        """Returns what could not be saved."""


@dataclass(frozen=True)
class Environment:
    home: Home
    terminal: Terminal = field(default_factory=Terminal)
    runner: Runner = in_thread
    player_name: str = ""
    menu_entries: Callable[..., Sequence[MenuEntry]] = lambda _: ()
    """From the app, to one or two entries for the top of the menu."""
    invite: Callable[..., object] | None = None
    """Given the app, it hosts friends from here. It may be async."""
    share_stage: Callable[..., object] | None = None
    """Given the app, a stage for two and the player's name, it opens a table for them."""
    may_animate: Callable[[], bool] = lambda: True
    """Asked before each animation, so that a busy server can go without."""
    unsaved_tables: "UnsavedTables | None" = None
