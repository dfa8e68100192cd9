"""Textual's Unix driver, made to survive a terminal that closes or sends stray bytes.

The stock one spins at the end of input, hangs once a write has failed, and crashes on bytes
that are not UTF-8.
"""

import os
import select
import sys
from codecs import getincrementaldecoder
from contextlib import suppress
from typing import Any, TextIO

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.messages import ExitApp

ESCAPE_POLL = 0.05  # how often the parser may decide that a lone Esc was the key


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

    def run_input_thread(self) -> None:
        parser = XTermParser()
        decode = getincrementaldecoder(self._encoding)("ignore").decode
        while not self.exit_event.is_set():
            text = ""
            if select.select([self.fileno], [], [], ESCAPE_POLL)[0]:
                data = b""
                with suppress(OSError):
                    data = os.read(self.fileno, 4096)
                if not data:
                    self.send_message(ExitApp())
                    return
                text = decode(data)
            for event in (*(parser.feed(text) if text else ()), *parser.tick()):
                self.process_message(event)
