"""Running a Textual app on a visitor's session, beside many others on one event loop."""

import asyncio
from contextvars import Context
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from brick_tui.server.visit.mirror import Mirror
from brick_tui.server.visit.session import Session
from brick_tui.server.visit.start_queue import StartQueue
from brick_tui.server.visit.touch import Touch
from brick_tui.ui.terminal.keyboard import Keyboard
from brick_tui.ui.terminal.sequences import ASK_WIDTH, WIPE
from brick_tui.ui.textual_private import crash_of, exit_from_outside, share_process

# The other screen, mouse clicks and motion in SGR form, and marked pastes.
_MODES = (1049, 1000, 1003, 1006, 2004)
ENTER = "".join(f"\x1b[?{mode}h" for mode in _MODES) + "\x1b[?25l\x1b[?7l"
LEAVE = f"{WIPE}\x1b[?7h" + "".join(f"\x1b[?{mode}l" for mode in reversed(_MODES)) + "\x1b[?25h"
PARSE_AT_ONCE = 256
ESCAPE_SECONDS = 0.1  # longer than at home, since a network can split a key's bytes
RESIZE_SECONDS = 0.2
EXIT_SECONDS = 5


class SessionDriver(Driver):
    def __init__(self, session: Session, starts: StartQueue, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self._session = session
        self._starts = starts
        self._keyboard = Keyboard()
        self._touch = Touch(app)
        self._mirror = Mirror(session.size)
        self._written: list[str] = []
        self._tasks: list[asyncio.Task[None]] = []
        self._resized = asyncio.Event()
        self._drawing = False

    def start_application_mode(self) -> None:
        self._drawing = True
        self._session.write(ENTER)
        if self._session.takes_utf8 and not self._session.in_browser:
            self._session.write(ASK_WIDTH)
        self._session.on_resize = self._resized.set
        self._session.on_flowing = self._show
        self._send_size()
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._follow_size())]

    def disable_input(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._tasks = []

    def stop_application_mode(self) -> None:
        self.disable_input()
        if self._drawing:
            self._show()
            self._drawing = False
            self._session.forget_screen()
            self._session.write(LEAVE)

    def close(self) -> None:
        self.stop_application_mode()

    def write(self, data: str) -> None:
        if not self._written:
            asyncio.get_running_loop().call_soon(self._show, context=Context())
        self._written.append(data)

    def _show(self) -> None:
        """Send the latest picture, unless the client has yet to take the ones before."""
        written, self._written = "".join(self._written), []
        if not self._drawing:
            return
        output = self._mirror.draw(written)
        if not self._session.behind:
            output += self._mirror.changes()
        if output:
            self._session.write(output)
            self._session.flush()
            if self._touch.field_changed():
                self._session.show_field(self._touch.field)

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
        self._mirror.resize(self._session.size)
        self._show()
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
            if isinstance(message, events.Key) and message.key == "ctrl+l":
                self._mirror.forget()
            for meant in self._touch.translate(message):
                self.process_message(meant)
            await self._session.pace()


async def run_app(app: App[Any], session: Session, starts: StartQueue) -> None:
    """Run an app until it exits or the session ends, and raise whatever broke it."""
    shown = asyncio.Event()

    async def ready(pilot: object) -> None:
        shown.set()

    async with starts.turn():
        if session.ended.is_set():
            return
        app.driver_class = partial(SessionDriver, session, starts)  # type: ignore[assignment]
        share_process(app)
        running = asyncio.create_task(app.run_async(size=session.size, auto_pilot=ready))
        running.add_done_callback(lambda _: shown.set())
        await shown.wait()
    await session.outlast(running)
    if not running.done():
        exit_from_outside(app)
    await asyncio.wait_for(running, EXIT_SECONDS)
    if crash := crash_of(app):
        raise crash
