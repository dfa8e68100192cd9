"""A session on a WebSocket, in the messages of textual-serve's terminal and a few of the page's."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from aiohttp import WSCloseCode, WSMsgType, web

from brick_tui.server.limits import Limits
from brick_tui.server.visit.flow_control import FlowControl
from brick_tui.server.visit.session import STOPPING, Session, TextField


class WebSession(Session):
    in_browser = True

    def __init__(
        self, socket: web.WebSocketResponse, flow_control: FlowControl, limits: Limits
    ) -> None:
        super().__init__(flow_control, limits)
        self.variables["TERM"], self.has_terminal = "xterm-256color", True
        self._socket = socket
        self._outbox: asyncio.Queue[Callable[[], Awaitable[object]]] = asyncio.Queue()

    async def run(self) -> None:
        """Carry messages both ways until the socket closes."""
        self._flow_control.on_flowing.add(self._flow)
        sending = asyncio.create_task(self._send_all())
        try:
            async for message in self._socket:
                if message.type is WSMsgType.TEXT:
                    self._take(message.data)
                elif message.type is WSMsgType.PING:
                    self._outbox.put_nowait(partial(self._socket.pong, message.data))
                elif message.type is WSMsgType.PONG and message.data.isdigit():
                    self._confirm(int(message.data))
        finally:
            sending.cancel()
            self.end()

    async def _send_all(self) -> None:
        with suppress(ConnectionError):
            while True:
                await (await self._outbox.get())()

    def _take(self, text: str) -> None:
        try:
            message = json.loads(text)
        except (ValueError, RecursionError):
            return
        match message:
            case ["stdin", str(keys)]:
                self._receive(keys.encode(errors="ignore"))
            case ["resize", {"width": int(width), "height": int(height)}]:
                self.resize(width, height)
            case ["ping", str() | int() as mark]:
                self._tell("pong", mark)

    def _tell(self, kind: str, what: object) -> None:
        self.flush()
        self._outbox.put_nowait(partial(self._socket.send_json, [kind, what]))

    def _transmit(self, data: bytes) -> None:
        self._outbox.put_nowait(partial(self._socket.send_bytes, data))

    def _ask_receipt(self, sent: int) -> None:
        self._outbox.put_nowait(partial(self._socket.ping, b"%d" % sent))

    def _hold_input(self, held: bool) -> None:
        self._flow_control.hold(held)

    def show_field(self, field: TextField | None) -> None:
        self._tell("field", field and field._asdict())

    def note_table(self, code: str, seated: bool) -> None:
        self._tell("table", {"code": code, "seated": seated})

    def close(self, last_words: str = "", status: int = 0) -> None:
        self.end()
        self._tell("goodbye", {"text": last_words, "for_now": self.farewell == STOPPING})
        self._outbox.put_nowait(partial(self._socket.close, code=WSCloseCode.OK))
        self._flow_control.abort_in(self._limits.login_seconds)
