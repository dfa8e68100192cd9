"""Running a Textual app on an SSH session, beside many others on one event loop."""

import asyncio
import sys
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from brick_tui.server.ssh.session import Session
from brick_tui.server.ssh.starts import Starts
from brick_tui.ui.terminal.keyboard import Keyboard

# The other screen, mouse clicks and motion in SGR form, and marked pastes.
_MODES = (1049, 1000, 1003, 1006, 2004)
ENTER = "".join(f"\x1b[?{mode}h" for mode in _MODES) + "\x1b[?25l\x1b[?7l"
LEAVE = "\x1b[0m\x1b[?7h" + "".join(f"\x1b[?{mode}l" for mode in reversed(_MODES)) + "\x1b[?25h"
PARSE_AT_ONCE = 256
ESCAPE_SECONDS = 0.1  # longer than at home, since a network can split a key's bytes
RESIZE_SECONDS = 0.2
EXIT_SECONDS = 5


class SshDriver(Driver):
    def __init__(self, session: Session, starts: Starts, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._session = session
        self._starts = starts
        self._keyboard = Keyboard()
        self._tasks: list[asyncio.Task[None]] = []
        self._resized = asyncio.Event()
        self._missed_frames = False
        self._drawing = False

    def start_application_mode(self) -> None:
        self._drawing = True
        self._session.write(ENTER)
        self._session.on_resize = self._resized.set
        self._session.on_flowing = self._catch_up
        self._send_size()
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._follow_size())]

    def disable_input(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._tasks = []

    def stop_application_mode(self) -> None:
        self.disable_input()
        if self._drawing:
            self._drawing = False
            self._session.forget_screen()
            self._session.write(LEAVE)

    def close(self) -> None:
        self.stop_application_mode()

    def write(self, data: str) -> None:
        if self._session.stalled:
            self._missed_frames = True  # dropped, so that a stalled client costs no memory
        elif self._drawing:
            self._session.write(data)

    def _catch_up(self) -> None:
        if self._missed_frames:
            self._missed_frames = False
            self._app.call_later(self._app.refresh)

    def send_message(self, message: Message) -> None:
        self._app.post_message(message)

    def open_url(self, url: str, new_tab: bool = True) -> None:
        """Do nothing: the browser would open on the server."""

    def deliver_binary(self, *arguments: Any, **options: Any) -> None:
        """Do nothing: the file, such as a screenshot, would be written on the server."""

    async def _follow_size(self) -> None:
        while True:
            await self._resized.wait()
            self._resized.clear()
            self._send_size()
            await asyncio.sleep(RESIZE_SECONDS)

    def _send_size(self) -> None:
        size = Size(*self._session.size)
        self.send_message(events.Resize(size, size))

    async def _read(self) -> None:
        patience = None
        while True:
            try:
                async with asyncio.timeout(patience):
                    data = await self._session.read()
            except TimeoutError:
                patience = None
                await self._deliver(self._keyboard.pause())
                continue
            if not data:
                self._session.end()
                return
            patience = ESCAPE_SECONDS
            for start in range(0, len(data), PARSE_AT_ONCE):
                await self._deliver(self._keyboard.feed(data[start : start + PARSE_AT_ONCE]))
                await asyncio.sleep(0)

    async def _deliver(self, messages: list[Message]) -> None:
        for message in messages:
            if not isinstance(message, events.MouseMove):
                self._starts.note_activity()
            self.process_message(message)
            await self._session.pace()


def _adapt(app: App[Any], session: Session, starts: Starts) -> None:
    private: Any = app
    private.driver_class = partial(SshDriver, session, starts)
    # Apps that overlap would otherwise leave the process's streams redirected to a dead one.
    private._capture_stdout, private._capture_stderr = sys.stdout, sys.stderr
    # The usual report of a crash takes long to draw, and would print the seed among the locals.
    private._fatal_error = private._close_messages_no_wait


async def run_app(app: App[Any], session: Session, starts: Starts) -> None:
    """Run an app until it exits or the session ends, and raise whatever broke it."""
    shown = asyncio.Event()

    async def ready(pilot: object) -> None:
        shown.set()

    async with starts.turn():
        if session.ended.is_set():
            return
        _adapt(app, session, starts)
        running = asyncio.create_task(app.run_async(size=session.size, auto_pilot=ready))
        running.add_done_callback(lambda _: shown.set())
        await shown.wait()
    await session.outlast(running)
    if not running.done():
        with app._context():
            app.exit()
    await asyncio.wait_for(running, EXIT_SECONDS)
    if app._exception is not None:
        raise app._exception
