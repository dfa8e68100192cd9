"""Plain mode on standard input and output, ending promptly when it is told to."""

import asyncio
import os
import signal
import sys
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from types import FrameType

from brick_tui.core.background import in_thread
from brick_tui.plain.console import AsciiConsole, Console
from brick_tui.plain.lines import LineBuffer

_CHUNK = 65536
_KILLED_BY = 128  # plus the signal's number, as a shell reports it


class StandardConsole:
    def __init__(self, when_reader_leaves: Callable[[], object]) -> None:
        self._when_reader_leaves = when_reader_leaves
        self._buffer = LineBuffer(sys.stdin.encoding if sys.stdin else "utf-8")
        self._lines: deque[str] = deque()
        self._ended = False
        self._writing = False

    async def read_line(self) -> str | None:
        await asyncio.sleep(0)  # so that a long run of waiting lines can be interrupted
        while not self._lines and not self._ended:
            data = await in_thread(_read_chunk)
            self._ended = not data
            self._lines += self._buffer.feed(data) if data else self._buffer.finish()
        return self._lines.popleft() if self._lines else None

    def write_line(self, text: str) -> None:
        self._writing = True
        try:
            print(text, flush=True)
        except OSError:
            _discard_output()
            self._when_reader_leaves()
        finally:
            self._writing = False

    def unblock(self) -> None:
        """From a signal handler: let go of a write that waits for a stalled reader."""
        if self._writing:
            _discard_output()


def _read_chunk() -> bytes:
    # Not through sys.stdin, whose lock a waiting thread would still hold when Python exits.
    try:
        return os.read(sys.stdin.fileno(), _CHUNK) if sys.stdin else b""
    except OSError:
        return b""  # the terminal has gone


def _discard_output() -> None:
    nowhere = os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, sys.stdout.fileno())
    os.close(nowhere)


def _ending_signals() -> list[int]:
    # Windows has no hang-up, and nohup asks for it to be ignored.
    can_hang_up = sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN
    return [signal.SIGINT, signal.SIGTERM, *([signal.SIGHUP] if can_hang_up else [])]


def run(program: Callable[[Console], Awaitable[None]], ascii_only: bool) -> int:
    """Run `program` to its end, or cancel it on a signal. Gives the exit code."""
    return asyncio.run(_supervise(program, ascii_only))


async def _supervise(program: Callable[[Console], Awaitable[None]], ascii_only: bool) -> int:
    loop = asyncio.get_running_loop()
    status = 0

    def stop() -> None:
        if not task.cancelling():  # a second cancellation would cut the last save short
            task.cancel()

    def on_signal(number: int, frame: FrameType | None) -> None:
        nonlocal status
        status = _KILLED_BY + number
        console.unblock()
        loop.call_soon_threadsafe(stop)

    console = StandardConsole(stop)
    task = asyncio.ensure_future(program(AsciiConsole(console) if ascii_only else console))
    with ExitStack() as handlers:
        for number in _ending_signals():
            handlers.callback(signal.signal, number, signal.signal(number, on_signal))
        await asyncio.wait([task])
    if not task.cancelled():
        task.result()
    return status
