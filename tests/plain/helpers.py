import asyncio
import io
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from unittest.mock import patch

from brick_tui import Match, cli
from tests.table.helpers import PATIENCE

COMMAND = [sys.executable, "-m", "brick_tui"]


class Script:
    """A console whose lines are given beforehand, and then end."""

    def __init__(self, *lines):
        self.lines = list(lines)
        self.written = []

    async def read_line(self):
        return self.lines.pop(0) if self.lines else None

    def write_line(self, text):
        assert text.isprintable()
        self.written.append(text)

    @property
    def text(self):
        return "\n".join(self.written)


class Live(Script):
    """A console that waits for the test to type."""

    def __init__(self):
        super().__init__()
        self._typed = asyncio.Queue()
        self.waiting = asyncio.Event()

    async def read_line(self):
        self.waiting.set()
        return await self._typed.get()

    async def type(self, line):
        """Type a line, and wait until the next one is wanted."""
        await self.waiting.wait()
        self.waiting.clear()
        self._typed.put_nowait(line)
        await self.waiting.wait()


def run(arguments, typed="", **options):
    """Run the real command to its end."""
    return subprocess.run(
        [*COMMAND, *(arguments.split() if isinstance(arguments, str) else arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8" if isinstance(typed, str) else None,
        timeout=PATIENCE,
        check=False,
        **options,
    )


def call(arguments, typed=""):
    """As `run`, in this process, which spares the start of another."""
    words = arguments.split() if isinstance(arguments, str) else list(map(str, arguments))
    out, err = io.StringIO(), io.StringIO()
    data = io.BytesIO(typed.encode() if isinstance(typed, str) else typed)
    stdin = io.TextIOWrapper(io.BufferedReader(data), "utf-8")
    with patch("sys.stdin", stdin), redirect_stdout(out), redirect_stderr(err):
        status = cli.main(words)
    return subprocess.CompletedProcess(words, status, out.getvalue(), err.getvalue())


def only_save(home):
    (path,) = home.saves.glob("*.json")
    return Match.load(path)
