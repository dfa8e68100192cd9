"""Plain mode on standard input and output, ending promptly when it is told to."""

import asyncio
import io
import os
import signal
import sys
from collections import deque
from collections.abc import Awaitable
from contextlib import ExitStack, suppress
from types import FrameType
from typing import Protocol

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.plain.console import AsciiConsole, Console, ask
from brick_tui.plain.game_loop import QUIT
from brick_tui.plain.lines import LineBuffer
from brick_tui.storage.home import Home, find_home
from brick_tui.storage.players import Players
from brick_tui.storage.settings import SettingsFile
from brick_tui.table import UnsavedTables

_CHUNK = 65536
_KILLED_BY = 128  # plus the signal's number, as a shell reports it
_NOT_SAVED = 1
_TRY_AGAIN = 'Put that right and press Enter to try again, or type "quit" to leave and lose it.'


class Program(Protocol):
    def __call__(self, console: Console, /, *, unsaved_tables: UnsavedTables) -> Awaitable[None]:
        """Each table that it opens must be given these."""


class StandardConsole:
    def __init__(self, bell: bool) -> None:
        self.reader_left = asyncio.Event()
        self.at_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
        self._bell = bell and self.at_terminal
        self._buffer = LineBuffer(sys.stdin.encoding if sys.stdin else "utf-8")
        self._lines: deque[str] = deque()
        self._reading: Awaitable[bytes] | None = None
        self._ended = False
        self._writing = False

    async def read_line(self) -> str | None:
        """Safe to cancel: the next call gets the line."""
        await asyncio.sleep(0)  # so that a long run of waiting lines can be interrupted
        while not self._lines and not self._ended:
            self._reading = self._reading or in_thread(_read_chunk)
            data = await asyncio.shield(self._reading)
            self._reading, self._ended = None, not data
            self._lines += self._buffer.feed(data) if data else self._buffer.finish()
        return self._lines.popleft() if self._lines else None

    def listen_afresh(self) -> None:
        """A terminal can be read again after Ctrl+D."""
        self._lines.clear()
        self._ended = False

    def write_line(self, text: str) -> None:
        self._write(f"{text}\n")

    def ring(self) -> None:
        if self._bell:
            self._write("\a")

    def _write(self, text: str) -> None:
        self._writing = True
        try:
            print(text, end="", flush=True)
        except OSError:
            _discard_output()
            self.reader_left.set()
        finally:
            self._writing = False

    def unblock(self) -> None:
        """From a signal handler: let go of a write that waits for a stalled reader."""
        if self._writing:
            _discard_output()


def _read_chunk() -> bytes:
    # Below the buffer, whose lock a waiting thread would still hold when Python exits. Not with
    # os.read, which a Windows console answers in its code page, where this gives UTF-8.
    buffer = getattr(sys.stdin, "buffer", None)
    with suppress(OSError):  # the terminal has gone
        if isinstance(buffer, io.BufferedReader):
            return buffer.raw.read(_CHUNK) or b""
    return b""


def _discard_output() -> None:
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, sys.stdout.fileno())
    os.close(nowhere)


def _ending_signals() -> list[int]:
    if sys.platform == "win32":
        return [signal.SIGINT, signal.SIGTERM, signal.SIGBREAK]
    can_hang_up = signal.getsignal(signal.SIGHUP) != signal.SIG_IGN  # nohup asks to ignore it
    return [signal.SIGINT, signal.SIGTERM, *([signal.SIGHUP] if can_hang_up else [])]


def run(program: Program, ascii_only: bool) -> int:
    """Run `program` until it ends or is signalled, then see that all is saved. Gives the status."""
    return asyncio.run(_Supervisor(find_home(), ascii_only).run(program))


class _Supervisor:
    def __init__(self, home: Home, ascii_only: bool) -> None:
        self._home = home
        self._standard = StandardConsole(SettingsFile(home).settings.bell)
        self._console: Console = AsciiConsole(self._standard) if ascii_only else self._standard
        self._unsaved_tables = UnsavedTables()
        self._signals: list[int] = []
        self._signalled = asyncio.Event()

    async def run(self, program: Program) -> int:
        loop = asyncio.get_running_loop()

        def on_signal(number: int, frame: FrameType | None) -> None:
            self._signals.append(number)
            self._standard.unblock()
            loop.call_soon_threadsafe(self._signalled.set)

        with ExitStack() as handlers:
            for number in _ending_signals():
                handlers.callback(signal.signal, number, signal.signal(number, on_signal))
            await self._until_stopped(program(self._console, unsaved_tables=self._unsaved_tables))
            problem = await self._flush()
            if problem and self._standard.at_terminal and self._signals in ([], [signal.SIGINT]):
                self._signalled.clear()
                await self._until_stopped(self._ask_until_saved(problem))
                problem = await self._flush()
        if problem:
            with suppress(OSError):
                print(f"brick-tui: Leaving without saving it all. {problem}", file=sys.stderr)
        return _KILLED_BY + self._signals[-1] if self._signals else _NOT_SAVED * bool(problem)

    async def _until_stopped(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        events = (self._signalled, self._standard.reader_left)
        stops = [asyncio.create_task(event.wait()) for event in events]
        await asyncio.wait([task, *stops], return_when=asyncio.FIRST_COMPLETED)
        for waiting in (task, *stops):
            waiting.cancel()  # only once, since a second would cut the last save short
        await asyncio.wait([task])
        if not task.cancelled():
            task.result()

    async def _flush(self) -> str:
        if problem := await self._unsaved_tables.flush():
            return problem
        try:
            Players(self._home).save()
        except SaveError as error:
            return str(error)
        return ""

    async def _ask_until_saved(self, problem: str) -> None:
        self._standard.listen_afresh()
        while problem:
            answer = await ask(self._console, f"Not everything is saved. {problem} {_TRY_AGAIN}")
            if answer is None or answer.lower() in QUIT:
                return
            problem = await self._flush()
        self._console.write_line("Everything is saved now.")
