"""Every use of Textual's private names, and one patch, so that an upgrade has one file to check.

Each has a test in `tests/ui/test_textual_private.py`, which fails if Textual changes it.
"""

import asyncio
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from textual import events
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.cache import LRUCache
from textual.css.model import RuleSet
from textual.css.stylesheet import Stylesheet
from textual.driver import Driver
from textual.message import Message
from textual.message_pump import MessagePump
from textual.strip import Strip
from textual.worker import WorkerFailed

_parsed_css: LRUCache[object, list[RuleSet]] = LRUCache(4096)


class SharedStylesheet(Stylesheet):
    """Parses each piece of CSS once for the process, where Textual would for each app."""

    def __init__(self, variables: dict[str, str]) -> None:
        super().__init__()
        self.set_variables(variables)

    def set_variables(self, variables: dict[str, str]) -> None:
        super().set_variables(variables)
        self._theme = repr(variables)  # parsed rules hold its colours

    def _parse_rules(self, *source: Any, **options: Any) -> list[RuleSet]:
        key = self._theme, source, *options.items()
        if (rules := _parsed_css.get(key)) is None:
            rules = _parsed_css[key] = super()._parse_rules(*source, **options)
        return rules


class SequenceReader(XTermParser):
    """Textual's table of what terminals send, which its own parser only offers as a stream."""

    def keys(self, sequence: str) -> Iterable[events.Key]:
        return self._sequence_to_key_events(sequence)

    def _parse_extended_key(self, sequence: str) -> None:  # type: ignore[override]
        """Kitty's keys are never asked for, and this raises on reports that look like them."""


class AttemptsHandlers(MessagePump):
    """Runs each handler through `attempt`. Textual has no public hook around a handler."""

    async def attempt(self, action: Callable[[], object]) -> None:
        raise NotImplementedError

    async def _on_message(self, message: Message) -> None:
        await self.attempt(partial(super()._on_message, message))


def task_of(node: MessagePump) -> "asyncio.Task[None] | None":
    """The public `task` fails an assertion before a widget has started, and once it has ended."""
    return node._task


def driver_of(app: App[Any]) -> Driver | None:
    """For escape sequences that Textual has no method for, such as the window's title."""
    return app._driver


def share_process(app: App[Any]) -> None:
    """Prepare an app to run beside others. Its crash is then only told by `crash_of`."""
    private: Any = app
    # Apps that overlap would otherwise leave the process's streams redirected to a dead one.
    private._capture_stdout, private._capture_stderr = sys.stdout, sys.stderr
    # The usual report of a crash takes long to draw, and would print the seed among the locals.
    private._fatal_error = private._close_messages_no_wait


def crash_of(app: App[Any]) -> BaseException | None:
    """What ended the app, with its own traceback. `run_async` does not raise it."""
    error = app._exception
    return error.error if isinstance(error, WorkerFailed) else error


async def crashed(app: App[Any]) -> None:
    """Returns as soon as there is a `crash_of` the app, which may itself never finish closing."""
    await app._exception_event.wait()


def exit_from_outside(app: App[Any]) -> None:
    """From a task that is not the app's own, where its messages would have no sender."""
    with app._context():
        app.exit()


def _divide(strip: Strip, cuts: Iterable[int], usual: Any = Strip.divide) -> Sequence[Strip]:
    """Textual's puts an uncut strip in its own cache, which leaves every row to the collector."""
    cuts = list(cuts)
    strips: Sequence[Strip] = [strip] if cuts == [strip.cell_length] else usual(strip, cuts)
    return strips


Strip.divide = _divide  # type: ignore[assignment,method-assign]
