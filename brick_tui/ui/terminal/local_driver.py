"""Textual's Unix driver, made to survive a terminal that closes or sends stray bytes.

The stock one spins at the end of input, and hangs once a write has failed.
"""

import asyncio
import os
import select
import signal
import sys
import termios
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.drivers.linux_driver import LinuxDriver
from textual.messages import ExitApp

from brick_tui.ui.terminal.keyboard import ESCAPE_SECONDS, Keyboard
from brick_tui.ui.terminal.sequences import ASK_WIDTH, WIPE


class LocalDriver(LinuxDriver):
    def __init__(self, app: App[Any], *, unicode: bool, **options: Any) -> None:
        super().__init__(app, **options)
        output = sys.__stdout__ or sys.stdout
        self._descriptor, self._encoding = output.fileno(), output.encoding
        self._first_words = ASK_WIDTH if unicode else ""
        self._drawing = False
        signal.signal(signal.SIGCONT, signal.SIG_DFL)
        asyncio.get_running_loop().add_signal_handler(signal.SIGTSTP, app.call_later, _stop, app)

    def write(self, data: str) -> None:
        unwritten = data.encode(self._encoding, "replace")
        with suppress(OSError):
            while unwritten:
                unwritten = unwritten[os.write(self._descriptor, unwritten) :]

    def start_application_mode(self) -> None:
        with suppress(termios.error):
            termios.tcdrain(self.fileno)  # in the background, this stops the job until `fg`
        super().start_application_mode()  # type: ignore[no-untyped-call]
        self._drawing = True
        self.write(self._first_words)
        self._first_words = ""

    def stop_application_mode(self) -> None:
        if self._drawing:
            self._drawing = False
            self.write(WIPE)
            super().stop_application_mode()

    def run_input_thread(self) -> None:
        keyboard = Keyboard(self._encoding)
        while not self.exit_event.is_set():
            data = b""
            if select.select([self.fileno], [], [], ESCAPE_SECONDS)[0]:
                with suppress(OSError):
                    data = os.read(self.fileno, 4096)
                if not data:
                    self.send_message(ExitApp())
                    return
            for event in keyboard.feed(data) if data else keyboard.pause():
                self.process_message(event)


def stop_job(app: App[Any]) -> None:
    """What the terminal itself would do at Ctrl+Z: stop any wrapper around the game too."""
    _stop(app, whom=0)


def _stop(app: App[Any], whom: int | None = None) -> None:
    """With no shell that could go on with it, the system ignores this signal, unlike SIGSTOP."""
    with app.suspend():
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.kill(os.getpid() if whom is None else whom, signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, handler)
