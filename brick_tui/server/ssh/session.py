"""One SSH session, as a stream of bytes each way with a bound on both."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextvars import Context
from typing import Any

import asyncssh

from brick_tui.server.limits import Allowance, Limits
from brick_tui.server.ssh.flow_control import FlowControl

USUAL_SIZE = (80, 24)
INPUT_WINDOW = 32_768
BURST_SECONDS = 4
INTERRUPT = b"\x03"
MAX_UNSENT = 1_000_000
NO_COMMANDS = "This server runs no commands and copies no files. Connect without one, to play."


def _nothing() -> None:
    pass


class Session(asyncssh.SSHServerSession[bytes]):
    def __init__(
        self,
        flow_control: FlowControl,
        limits: Limits,
        started: Callable[["Session"], None],
        lost: Callable[["Session"], None],
    ) -> None:
        self.term = ""
        self.may_have_terminal = True
        self.has_terminal = False
        self.size = USUAL_SIZE
        self.last_input = time.monotonic()
        self.on_resize: Callable[[], None] = _nothing
        self.on_flowing: Callable[[], None] = _nothing
        self.on_close: Callable[[], None] = _nothing
        self.ended = asyncio.Event()
        """Set when the visit must end: the client has gone, or `farewell` says why."""
        self.farewell = ""
        self._flow_control = flow_control
        self._limits = limits
        self._started = started
        self._lost = lost
        self._channel: asyncssh.SSHServerChannel[bytes]
        self._inputs = Allowance(limits.input_rate * BURST_SECONDS, limits.input_rate)
        self._arrived: deque[bytes] = deque()
        self._unsent = bytearray()
        self._changed = asyncio.Event()
        self._at_end = False
        self._window_full = False
        self._written_while_stalled = 0
        self._wants_command = False

    @property
    def is_plain(self) -> bool:
        return self.term.lower() in ("", "dumb", "unknown")

    @property
    def variables(self) -> dict[str, str]:
        """TERM, and whichever other variables the client chose to send."""
        sent = self._channel.get_environment_bytes().items()
        environment = {name.decode("latin-1"): value.decode("latin-1") for name, value in sent}
        return environment | {"TERM": self.term}

    @property
    def takes_utf8(self) -> bool:
        """Many clients send no locale, and nearly all of those do take it."""
        named = filter(None, map(self.variables.get, ("LC_ALL", "LC_CTYPE", "LANG")))
        locale = next(named, "").lower()
        if locale in ("c", "posix") or "." in locale:
            return "utf" in locale
        return bool(locale) or not self.term.startswith("vt")

    @property
    def stalled(self) -> bool:
        return self._window_full or self._flow_control.stalled

    async def read(self) -> bytes:
        """What has been typed, or nothing at the end. No more is taken from a stalled client."""
        while not self.ended.is_set() and (self.stalled or not (self._arrived or self._at_end)):
            self._changed.clear()
            await self._changed.wait()
        if self.ended.is_set() or not self._arrived:
            return b""
        data = self._arrived.popleft()
        if not self._arrived:
            self._channel.resume_reading()
        return data

    async def flowing(self) -> None:
        while self.stalled and not self.ended.is_set():
            self._changed.clear()
            await self._changed.wait()

    async def pace(self) -> None:
        """Count one key, click or line: wait if they come too fast, and give others a turn."""
        self.last_input = time.monotonic()
        await asyncio.sleep(self._inputs.spend())

    def write(self, text: str) -> None:
        if self._channel.is_closing():
            return
        data = text.encode(errors="replace")
        if self.stalled:
            self._written_while_stalled += len(data)
            if self._written_while_stalled > MAX_UNSENT:
                self.end("Your connection could not keep up.")
                return
        if not self._unsent:
            # In the writer's context, any timer that sending sets would keep their app alive.
            asyncio.get_running_loop().call_soon(self._send, context=Context())
        self._unsent += data

    def _send(self) -> None:
        """All that was written in one turn of the loop: a packet costs far more than its bytes."""
        data, self._unsent = bytes(self._unsent), bytearray()
        if data and not self._channel.is_closing():
            self._channel.write(data)

    def write_line(self, text: str) -> None:
        self.write(text + ("\r\n" if self.has_terminal else "\n"))

    async def outlast(self, task: "asyncio.Task[Any]") -> None:
        """Wait until the task is done or the visit must end, whichever is first."""
        ended = asyncio.create_task(self.ended.wait())
        try:
            await asyncio.wait([task, ended], return_when=asyncio.FIRST_COMPLETED)
        finally:
            ended.cancel()

    def forget_screen(self) -> None:
        self.on_resize = self.on_flowing = _nothing

    def end(self, farewell: str = "") -> None:
        self.farewell = self.farewell or farewell
        self.ended.set()
        self._changed.set()

    def close(self, status: int = 0) -> None:
        self.end()
        self._send()
        self._channel.exit(status)
        self.on_close()

    async def wait_closed(self) -> None:
        await self._channel.wait_closed()

    def refuse(self, reason: str) -> None:
        if not self._channel.is_closing():
            ending = "\r\n" if self.has_terminal else "\n"
            self._channel.write_stderr((reason + ending).encode())
        self.close(1)

    def connection_made(self, chan: asyncssh.SSHServerChannel[bytes]) -> None:
        self._channel = chan
        self._flow_control.on_flowing.add(self._flow)

    def connection_lost(self, exc: Exception | None) -> None:
        self._flow_control.on_flowing.discard(self._flow)
        self.end()
        self._lost(self)

    def pty_requested(self, term_type: str, term_size: tuple[int, ...], term_modes: object) -> bool:
        if not self.may_have_terminal:
            return False
        self.term, self.has_terminal = term_type, True
        self.terminal_size_changed(*term_size)
        return True

    def terminal_size_changed(self, width: int, height: int, pixwidth: int, pixheight: int) -> None:
        self.size = (
            min(width or USUAL_SIZE[0], self._limits.columns),
            min(height or USUAL_SIZE[1], self._limits.rows),
        )
        self.on_resize()

    def shell_requested(self) -> bool:
        return True  # the game is all the shell there is

    def exec_requested(self, command: str) -> bool:
        self._wants_command = True  # accepted only so that the refusal can give its reason
        return True

    def session_started(self) -> None:
        if self._wants_command:
            self.refuse(NO_COMMANDS)
        else:
            self._started(self)

    def data_received(self, data: bytes, datatype: int | None) -> None:
        if self.has_terminal and self.is_plain and INTERRUPT in data:
            self.end()
        self._arrived.append(data)
        self._channel.pause_reading()
        self._changed.set()

    def eof_received(self) -> bool:
        self._at_end = True
        self._changed.set()
        return True  # there may be more to write

    def pause_writing(self) -> None:
        self._window_full = True

    def resume_writing(self) -> None:
        self._window_full = False
        self._flow()

    def _flow(self) -> None:
        if not self.stalled:
            self._written_while_stalled = 0
            self._changed.set()
            self.on_flowing()
