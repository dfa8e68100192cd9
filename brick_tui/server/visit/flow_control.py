"""Flow control for a visitor's socket, which asyncssh and aiohttp leave to their users."""

import asyncio
from collections.abc import Callable

from brick_tui.server.limits import Allowance

BYTES_A_SECOND = 64_000
SLICE = 2048  # of what has arrived, the most that is handled before others get a turn


class FlowControl(asyncio.Protocol):
    """Stands between a transport and its protocol, and slows whoever sends too much."""

    def __init__(self, transport: asyncio.Transport) -> None:
        self.stalled = False
        """Whether the client has stopped taking what is sent."""
        self.on_flowing: set[Callable[[], None]] = set()
        self.on_lost: Callable[[], None] = lambda: None
        self._transport = transport
        self._deadline: asyncio.TimerHandle | None = None
        protocol = transport.get_protocol()
        assert isinstance(protocol, asyncio.Protocol)
        self._protocol = protocol
        self._allowance = Allowance(BYTES_A_SECOND, BYTES_A_SECOND)
        self._arrived = bytearray()
        self._next: asyncio.TimerHandle | None = None
        self._held = self._lost = False
        transport.set_protocol(self)

    def abort_in(self, seconds: float | None) -> None:
        """Set the time that the socket has left, or with None take the limit away."""
        if self._deadline is not None:
            self._deadline.cancel()
        if seconds is not None and not self._lost:
            self._deadline = asyncio.get_running_loop().call_later(seconds, self._transport.abort)

    def data_received(self, data: bytes) -> None:
        self._arrived += data
        self.hold(self._held)

    def hold(self, held: bool) -> None:
        """Stop reading, or go on."""
        self._held = held
        if self._next is None:
            self._pass_on()

    def _pass_on(self) -> None:
        self._next = None
        if self._held or self.stalled:  # each request could add a reply to those that wait
            self._transport.pause_reading()
            return
        data = bytes(self._arrived[:SLICE])
        del self._arrived[:SLICE]
        if data:
            self._protocol.data_received(data)
        wait = self._allowance.spend(len(data))
        if self._arrived or wait:
            self._transport.pause_reading()
            self._next = asyncio.get_running_loop().call_later(wait, self._pass_on)
        else:
            self._transport.resume_reading()

    def pause_writing(self) -> None:
        self.stalled = True

    def resume_writing(self) -> None:
        self.stalled = False
        self.hold(self._held)
        for callback in tuple(self.on_flowing):
            callback()

    def eof_received(self) -> bool | None:
        return self._protocol.eof_received()

    def connection_lost(self, exc: Exception | None) -> None:
        if self._next is not None:
            self._next.cancel()
        self._lost = True
        self.abort_in(None)
        self.on_flowing.clear()
        self.on_lost()
        self._protocol.connection_lost(exc)
