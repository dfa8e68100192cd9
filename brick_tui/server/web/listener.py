"""Listening for browsers, with a bound on the sockets that are open and not playing."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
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


class _Socket(asyncio.Protocol):
    """Lets a socket in for a while, and hands it to aiohttp."""

    def __init__(self, site: Site, http: web.Server, sockets: Admission, seconds: int) -> None:
        self._site, self._http, self._sockets, self._seconds = site, http, sockets, seconds

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        address = (transport.get_extra_info("peername") or [LOOPBACK])[0]
        counted_as = LOOPBACK if self._site.guards.is_proxy(address) else origin(address)
        try:
            self._sockets.enter(counted_as)
        except Refused:
            transport.abort()
            return
        transport.set_protocol(handler := self._http())
        flow_control = FlowControl(transport)
        flow_control.abort_in(self._seconds)
        flow_control.on_lost = partial(self._sockets.leave, counted_as)
        handler.connection_made(transport)


@asynccontextmanager
async def listen_for_browsers(
    context: ServerContext, begin: Callable[[Visit, Session], None], host: str, port: int
) -> AsyncIterator[int]:
    site, limits = Site(context, begin), context.limits
    sockets = Limits(
        connections=limits.connections + SPARE_SOCKETS,
        address_connections=limits.address_connections + SPARE_FOR_AN_ADDRESS,
        address_logins=LARGEST,
    )
    runner = web.AppRunner(
        site.app,
        access_log=None,
        logger=log,
        auto_decompress=False,
        shutdown_timeout=GOODBYE_SECONDS,
    )
    await runner.setup()
    assert runner.server is not None
    socket = partial(_Socket, site, runner.server, Admission(sockets), limits.login_seconds)
    try:
        with closing(await asyncio.get_running_loop().create_server(socket, host, port)) as server:
            yield server.sockets[0].getsockname()[1]
    finally:
        await runner.cleanup()
