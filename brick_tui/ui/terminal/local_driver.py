"""Textual's Unix driver, made to survive a terminal that closes or sends stray bytes.

The stock one spins at the end of input, and hangs once a write has failed.
"""

import os
import select
import sys
from contextlib import suppress
from typing import Any, TextIO

from textual.drivers.linux_driver import LinuxDriver
from textual.messages import ExitApp

from brick_tui.ui.terminal.keyboard import ESCAPE_SECONDS, Keyboard


class _Screen:
    def __init__(self, descriptor: int, encoding: str) -> None:
        self._descriptor = descriptor
        self._encoding = encoding

    def write(self, text: str) -> None:
        data = text.encode(self._encoding, "replace")
        with suppress(OSError):
            while data:
                data = data[os.write(self._descriptor, data) :]

    def flush(self) -> None:
        """Nothing is held back."""


class LocalDriver(LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        output: TextIO = sys.__stdout__ or sys.stdout
        self._file = _Screen(output.fileno(), output.encoding)  # type: ignore[assignment]
        self._encoding = output.encoding

    def _sigcont_application(self, *arguments: object) -> None:
        if self._must_signal_resume:  # after a bare SIGSTOP, the driver is still running
            super()._sigcont_application(*arguments)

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
