"""What all of the app's screens have in common."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from inspect import isawaitable
from typing import Any, ClassVar, TypeVar

from textual import events, getters
from textual.binding import Binding, BindingType
from textual.message import Message
from textual.screen import Screen
from textual.widgets import Static
from textual.worker import Worker, WorkerError, WorkType

from brick_tui.core.errors import BrickError
from brick_tui.ui.base_app import SMALLEST, BaseApp, InputGate
from brick_tui.ui.textual_private import AttemptsHandlers
from brick_tui.ui.widgets.text import Line, literal

T = TypeVar("T")
Answer = TypeVar("Answer")

LOADING = "loading"
"""The group of `@work` that keys and clicks wait for."""


class BrickScreen(AttemptsHandlers, Screen[T], InputGate):
    """A `BrickError` from an action, a handler or a worker is shown to the player."""

    DEFAULT_CSS = """
    BrickScreen { layers: default message advice; overflow: hidden; }
    BrickScreen > #message { layer: message; dock: bottom; height: auto; max-height: 4;
                             padding: 0 1; background: $ground; text-style: bold; }
    BrickScreen > #too-small { layer: advice; dock: top; height: 100%; background: $ground;
                               content-align: center middle; text-align: center; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("escape", "back", "back"),
        Binding("question_mark,f1", "app.help", "help", tooltip="Help: the keys that work here"),
    ]
    app = getters.app(BaseApp)

    rows_below_message = 1
    message = ""
    """A line for the player, which the next key or click clears."""
    _message_line: Static | None = None
    _has_closed = False

    def say(self, text: str, warning: bool = False) -> None:
        self.message = f"! {text}" if warning else text
        if self._message_line is None:
            if not (text and self.is_attached):
                return
            self._message_line = Static(id="message")
            self.mount(self._message_line)
        self._message_line.update(literal(self.message, "bad" if warning else "good"))
        self._message_line.styles.offset = (0, -self.rows_below_message)
        self._message_line.display = bool(text)

    def go(self, destination: Message) -> None:
        """Ask the app for one of the places in `navigation`."""
        self.app.post_message(destination)

    def ask(self, screen: Screen[Answer], then: Callable[[Answer], object]) -> None:
        """Open a screen, and pass on its result unless that is `None`."""

        def answered(answer: Answer | None) -> None:
            if answer is not None:
                self.call_later(self.attempt, partial(then, answer))

        self.app.push_screen(screen, answered)

    def close(self, result: T | None = None) -> None:
        """Leave this screen, and any above it."""
        while self in self.app.screen_stack[:-1]:
            self.app.pop_screen()
        if self.is_active:
            self.dismiss(result)

    def action_back(self) -> None:
        self.close()

    def run_worker(  # type: ignore[override]
        self, work: WorkType[Any], *arguments: Any, **options: Any
    ) -> Worker[None]:
        attempt = partial(self.attempt, work if callable(work) else lambda: work)
        worker: Worker[None] = super().run_worker(attempt, *arguments, **options)
        if self._has_closed:
            worker.cancel()
        return worker

    def on_prune(self) -> None:  # type: ignore[override]
        """Textual ends a screen's work only after removing the widgets that the work writes to."""
        self._has_closed = True
        for worker in self.workers:
            if self in worker.node.ancestors_with_self:
                worker.cancel()

    async def attempt(self, action: Callable[[], object]) -> None:
        try:
            if isawaitable(result := action()):
                await result
        except BrickError as error:
            (self if self.is_active else self.app).say(str(error), warning=True)
        except Exception:
            # Once the app is ending, Textual mounts widgets without their children, and anything
            # may trip over those. A fault in what a screen saves as it is unmounted still counts.
            if self.app.return_code is None or not self.is_running:
                raise

    async def loaded(self) -> bool:
        """Wait for any work that is `LOADING`. Returns whether there was some."""
        for worker in self.workers:
            if worker.node is self and worker.group == LOADING and not worker.is_finished:
                with suppress(WorkerError):
                    await asyncio.shield(worker.wait())
                return True
        return False

    async def admit(self, event: events.Event) -> bool:
        """Called before each key and click. Returns whether it is to be handled."""
        if self.message and isinstance(event, events.Key | events.MouseDown):
            self.say("")
        return True

    async def unsaved(self) -> str:
        """What quitting now would lose, after one more try at saving it, or ""."""
        return ""

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        """The title and text of the help, given the keys that work now."""
        return "Keys", keys

    def get_selected_text(self) -> str | None:
        with suppress(IndexError):  # Textual's, for a drag that begins below a widget's text
            return super().get_selected_text()
        return None

    def on_text_selected(self) -> None:
        if text := self.get_selected_text():
            self.app.copy_to_clipboard(text)

    def on_resize(self) -> None:
        advice: Any = self.query_children("#too-small")
        if self.app.too_small:
            text = (
                f"This window is too small: {self.app.size.width}x{self.app.size.height}.\n"
                f"Make it at least {SMALLEST.width}x{SMALLEST.height} to play on."
            )
            advice.first().update(text) if advice else self.mount(Static(text, id="too-small"))
        if advice:
            advice.first().display = self.app.too_small
