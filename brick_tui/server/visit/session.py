"""One visitor's terminal, as a stream of bytes each way with a bound on both."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextvars import Context
from typing import Any, NamedTuple

from brick_tui.server.limits import Allowance, Limits
from brick_tui.server.visit.flow_control import FlowControl
from brick_tui.server.visit.pacing import Pacing

USUAL_SIZE = (80, 24)
INPUT_WINDOW = 32_768
BURST_SECONDS = 4
LONGEST_REST = 0.1
MAX_UNSENT = 1_000_000
GOODBYE_SECONDS = 1
STOPPING = "The server is stopping."


class TextField(NamedTuple):
    text: str
    multiline: bool


def _nothing() -> None:
    pass


class Session(ABC):
    """Each way in adds how its bytes travel."""

    in_browser = False

    def __init__(self, flow_control: FlowControl, limits: Limits) -> None:
        self.variables = {"TERM": ""}
        """Those of the client's environment that it chose to send."""
        self.has_terminal = False
        self.wants_echo = True
        self.size = USUAL_SIZE
        self.last_input = time.monotonic()
        self.on_resize: Callable[[], None] = _nothing
        self.on_flowing: Callable[[], None] = _nothing
        self.ended = asyncio.Event()
        """Set when the visit must end: the client has gone, or `farewell` says why."""
        self.farewell = ""
        self._flow_control = flow_control
        self._limits = limits
        self._pacing = Pacing()
        self._inputs = Allowance(limits.input_rate * BURST_SECONDS, limits.input_rate)
        self._working_since: float | None = None
        self._arrived = bytearray()
        self._unsent = bytearray()
        self._changed = asyncio.Event()
        self._at_end = False
        self._written_while_stalled = 0

    @abstractmethod
    def _transmit(self, data: bytes) -> None: ...

    @abstractmethod
    def _ask_receipt(self, sent: int) -> None:
        """Send what the client answers once all before it has come. Then call `_confirm`."""

    @abstractmethod
    def _hold_input(self, held: bool) -> None: ...

    @abstractmethod
    def close(self, last_words: str = "", status: int = 0) -> None: ...

    def show_field(self, field: TextField | None) -> None:  # noqa: B027 (a terminal has keys)
        """Say which text field has the focus, for a client that must then offer a keyboard."""

    def note_table(self, code: str, seated: bool) -> None:  # noqa: B027 (a terminal cannot)
        """Have the client ask for this table if it connects again."""

    @property
    def is_plain(self) -> bool:
        return self.variables["TERM"].lower() in ("", "dumb", "unknown")

    @property
    def takes_utf8(self) -> bool:
        """Many clients send no locale, and nearly all of those do take it."""
        named = filter(None, map(self.variables.get, ("LC_ALL", "LC_CTYPE", "LANG")))
        locale = next(named, "").lower()
        if locale in ("c", "posix") or "." in locale:
            return "utf" in locale
        return bool(locale) or not self.variables["TERM"].startswith("vt")

    @property
    def stalled(self) -> bool:
        """Whether the client has stopped taking what is sent."""
        return self._flow_control.stalled

    @property
    def behind(self) -> bool:
        """Whether more output would only wait behind what is on its way."""
        return self.stalled or self._pacing.behind

    async def read(self) -> bytes:
        """What has been typed, or nothing at the end."""
        while not (self.ended.is_set() or self._arrived or self._at_end):
            await self._change()
        if self.ended.is_set():
            return b""
        data, self._arrived = bytes(self._arrived), bytearray()
        if len(data) >= INPUT_WINDOW:
            self._hold_input(False)
        return data

    async def flowing(self) -> None:
        while self.behind and not self.ended.is_set():
            await self._change()

    async def _change(self) -> None:
        self._working_since = None
        self._changed.clear()
        await self._changed.wait()

    async def pace(self) -> None:
        """Count one key, click or line, and wait if they come too fast.

        One that was typed ahead also waits for as long as the last one took, so that others'
        moves, which need many turns of the loop, do not meet it in every one.
        """
        self.last_input = time.monotonic()
        worked = 0.0 if self._working_since is None else time.thread_time() - self._working_since
        await asyncio.sleep(max(self._inputs.spend(), min(worked, LONGEST_REST)))
        self._working_since = time.thread_time()

    def write(self, text: str) -> None:
        data = text.encode(errors="replace")
        if self.behind:
            self._written_while_stalled += len(data)
            if self._written_while_stalled > MAX_UNSENT:
                self.end("Your connection could not keep up.")
                return
        if not self._unsent:
            # In the writer's context, any timer that sending sets would keep their app alive.
            asyncio.get_running_loop().call_soon(self.flush, context=Context())
        self._unsent += data

    def flush(self) -> None:
        """All that was written in one turn of the loop: a packet costs far more than its bytes."""
        data, self._unsent = bytes(self._unsent), bytearray()
        if data:
            self._transmit(data)
            if self._pacing.send(len(data)):
                self._ask_receipt(self._pacing.sent)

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

    def _receive(self, data: bytes) -> None:
        self._arrived += data
        if len(self._arrived) >= INPUT_WINDOW:
            self._hold_input(True)
        self._changed.set()

    def resize(self, width: int, height: int) -> None:
        self.size = (
            min(width if width > 0 else USUAL_SIZE[0], self._limits.columns),
            min(height if height > 0 else USUAL_SIZE[1], self._limits.rows),
        )
        self.on_resize()

    def _confirm(self, taken: int) -> None:
        self._pacing.confirm(taken)
        self._flow()

    def _flow(self) -> None:
        if not self.behind:
            self._written_while_stalled = 0
            self._changed.set()
            self.on_flowing()
