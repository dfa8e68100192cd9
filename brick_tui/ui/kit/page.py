"""A page: one screen of the app, or a dialog over one."""

import asyncio
from collections.abc import Coroutine, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from brick_tui.ui.art.canvas import Action, Canvas

if TYPE_CHECKING:
    from brick_tui.ui.app import BrickApp


class Key(NamedTuple):
    names: str
    """Textual's key names, or the characters typed, with spaces between: "enter space", "u"."""
    label: str
    action: Action
    in_bar: bool = True
    """Whether the bar at the bottom offers it. The help lists every key that has a label."""


class Message(NamedTuple):
    text: str
    warning: bool = False


class Page:
    """Draws all of itself from its own state, after every key and click."""

    overlay = False
    """Whether the page below shows around this one."""
    message: Message | None = None
    """A line for the player, which the next key or click clears."""
    app: "BrickApp"
    """Set just before `opened`."""

    @property
    def on_top(self) -> bool:
        """Safe to ask from work that was put off, which may run after the last page has closed."""
        return self.app.pages[-1:] == [self]

    def draw(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def keys(self) -> Sequence[Key]:
        """The keys that work now. Unless one of them is Escape, that closes the page."""
        return ()

    def typed(self, key: str) -> bool:
        """Take a key before `keys` are tried, as a text field must. Returns whether it did."""
        return False

    def interrupted(self) -> None:
        """A key or click is about to be handled, so any animation should finish now."""

    def opened(self) -> None:
        """The page has joined the app."""

    def uncovered(self) -> None:
        """The page above this one has closed."""

    def closed(self) -> Coroutine[Any, Any, None] | None:
        """The page has left the app, or the app is ending. May be async."""
        return None

    def help(self) -> "Page":
        from brick_tui.ui.kit.reader import Reader, key_lines

        return Reader("Keys", key_lines(self.keys()))

    def close(self) -> None:
        self.app.close_page(self)

    def redraw(self) -> None:
        """Draw again soon, after a change that no key or click has caused."""
        self.app.redraw()

    def say(self, text: str, warning: bool = False) -> None:
        self.message = Message(text, warning)
        self.redraw()

    def spawn(self, work: Coroutine[Any, Any, object]) -> "asyncio.Task[None]":
        """Work in the background until done or the page closes, and then draw again."""
        return self.app.spawn(self, work)
