"""Listening for browsers, with a bound on the sockets that are open and not playing."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from aiohttp import web
from aiohttp.http import HttpProcessingError

from brick_tui.server.access import LOOPBACK
from brick_tui.server.context import ServerContext, Visit
from brick_tui.server.errors import Refused
from brick_tui.server.limits import LARGEST, Limits
from brick_tui.server.visit.admission import Admission, origin
from brick_tui.server.visit.flow_control import FlowControl
from brick_tui.server.visit.session import GOODBYE_SECONDS, Session
from brick_tui.server.web.site import Site

SPARE_SOCKETS = 200
SPARE_FOR_AN_ADDRESS = 20  # a browser fetches its files over as many as six


def _is_no_bad_request(record: logging.LogRecord) -> bool:
    """aiohttp would quote the request, and any secret in it."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))


log = logging.getLogger(__name__)
log.addFilter(_is_no_bad_request)


class _Sockets:
    def __init__(self, limits: Limits, is_proxy: Callable[[str], bool]) -> None:
        self.open: set[asyncio.Transport] = set()
        self._seconds = limits.login_seconds
        self._is_proxy = is_proxy
        self._admission = Admission(
            Limits(
                connections=limits.connections + SPARE_SOCKETS,
                address_connections=limits.address_connections + SPARE_FOR_AN_ADDRESS,
                address_logins=LARGEST,
            )
        )

    def take(self, transport: asyncio.Transport, handler: asyncio.Protocol) -> None:
        address = (transport.get_extra_info("peername") or [LOOPBACK])[0]
        counted_as = LOOPBACK if self._is_proxy(address) else origin(address)
        try:
            self._admission.enter(counted_as)
        except Refused:
            transport.abort()
            return
        self.open.add(transport)
        transport.set_protocol(handler)
        flow_control = FlowControl(transport)
        flow_control.abort_in(self._seconds)
        flow_control.on_lost = partial(self._forget, transport, counted_as)
        handler.connection_made(transport)

    def _forget(self, transport: asyncio.Transport, counted_as: str) -> None:
        self.open.remove(transport)
        self._admission.leave(counted_as)


class _Newcomer(asyncio.Protocol):
    def __init__(self, sockets: _Sockets, http: web.Server) -> None:
        self._sockets = sockets
        self._http = http

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._sockets.take(transport, self._http())


@asynccontextmanager
async def listen_for_browsers(
    context: ServerContext, begin: Callable[[Visit, Session], None], host: str, port: int
) -> AsyncIterator[int]:
    site = Site(context, begin)
    sockets = _Sockets(context.limits, site.guards.is_proxy)
    runner = web.AppRunner(
        site.app,
        access_log=None,
        logger=log,
        auto_decompress=False,
        shutdown_timeout=GOODBYE_SECONDS,
    )
    await runner.setup()
    try:
        assert runner.server is not None
        newcomer = partial(_Newcomer, sockets, runner.server)
        listener = await asyncio.get_running_loop().create_server(newcomer, host or None, port)
        try:
            yield listener.sockets[0].getsockname()[1]
        finally:
            listener.close()
    finally:
        await runner.cleanup()
        for transport in list(sockets.open):
            transport.abort()
