"""The installed command in a real pseudo-terminal, with an emulator to read its screen."""

import os
import sysconfig
import time
from pathlib import Path

import pexpect
import pyte
import pytest

COMMAND = Path(sysconfig.get_path("scripts")) / "brick-tui"
PATIENCE = 60
ENTER, ESCAPE, UP, DOWN, RIGHT = "\r", "\x1b", "\x1b[A", "\x1b[B", "\x1b[C"
CTRL_C, CTRL_Z = "\x03", "\x1a"


class Terminal:
    def __init__(self, *arguments, command=COMMAND, size=(80, 24), cwd=None, **variables):
        if os.name != "posix":
            pytest.skip("needs a pseudo-terminal")
        inherited = {k: v for k, v in os.environ.items() if k not in ("COLUMNS", "LINES")}
        self.emulator = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.emulator)
        self.output = b""
        self.process = pexpect.spawn(
            str(command),
            [str(argument) for argument in arguments],
            dimensions=size[::-1],
            env=inherited | {"LC_ALL": "C.UTF-8"} | variables,
            cwd=cwd,
        )
        self.process.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def screen(self):
        return "\n".join(self.emulator.display)

    def read(self, timeout=0.02):
        """Take in what has been written. Returns whether the program is still there."""
        try:
            data = self.process.read_nonblocking(1 << 16, timeout)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.output += data
        self._stream.feed(data)
        return True

    def until(self, condition):
        holds = (lambda: condition in self.screen) if isinstance(condition, str) else condition
        deadline = time.monotonic() + PATIENCE
        while not holds():
            alive = self.read()
            assert holds() or (alive and time.monotonic() < deadline), (condition, self.screen)

    def send(self, keys):
        self.process.send(keys)

    def click(self, target):
        if isinstance(target, str):
            self.until(target)
            y = next(y for y, row in enumerate(self.emulator.display) if target in row)
            target = self.emulator.display[y].index(target), y
        place = f"0;{target[0] + 1};{target[1] + 1}"
        self.send(f"\x1b[<{place}M\x1b[<{place}m")

    def resize(self, columns, rows):
        self.emulator.resize(rows, columns)
        self.process.setwinsize(rows, columns)

    def exit_status(self):
        deadline = time.monotonic() + PATIENCE
        while self.read():
            assert time.monotonic() < deadline, self.screen
        self.process.wait()
        return self.process.exitstatus
