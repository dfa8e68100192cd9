"""What a browser can ask for: the page, its few files, and the socket to play on."""

import gzip
import logging
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from hashlib import sha256
from importlib.resources import files

from aiohttp import web
from aiohttp.typedefs import Handler

from brick_tui.server.context import ServerContext, Visit
from brick_tui.server.errors import Refused
from brick_tui.server.people import Person
from brick_tui.server.visit.flow_control import FlowControl
from brick_tui.server.visit.session import Session
from brick_tui.server.web.guards import Guards
from brick_tui.server.web.session import WebSession
from brick_tui.server.web.textual_serve_private import terminal_script, terminal_styles

MAX_MESSAGE = 32_768
HEARTBEAT_SECONDS = 80  # and half as long again for the answer
# The terminal writes styles of its own.
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
HEADERS = {
    "Content-Security-Policy": POLICY,
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Server": "BrickTUI",
}
UNKNOWN_NAME = "This server is not known by that name. Its host can give one with --public-url."
_PAGE = files(__package__) / "page"
_TYPES = {"css": "text/css", "js": "text/javascript", "svg": "image/svg+xml"}

log = logging.getLogger(__name__)


class Site:
    def __init__(self, context: ServerContext, begin: Callable[[Visit, Session], None]) -> None:
        self.guards = Guards(context.access, context.links)
        self._context = context
        self._begin = begin
        self._files = _packed_files()
        self.app = web.Application(middlewares=[self._check_host])
        self.app.on_response_prepare.append(_add_headers)
        self.app.add_routes(
            [web.get("/", self._page), web.get("/ws", self._play), web.get("/{name}", self._file)]
        )

    @web.middleware
    async def _check_host(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if self.guards.own_origin(request) is None:
            raise web.HTTPForbidden(text=UNKNOWN_NAME)
        return await handler(request)

    async def _page(self, request: web.Request) -> web.Response:
        if not (token := self.guards.admit(request)):
            log.info("Refused %s: a browser without the link.", self.guards.address_of(request))
            return _html("uninvited.html", status=403)
        if "key" in request.query:  # so that it stays out of the address bar and of bookmarks
            rest = request.rel_url.without_query_params("key").raw_query_string
            response = web.Response(status=303, headers={"Location": f"./?{rest}".rstrip("?")})
        else:
            response = _html("index.html")
        self.guards.remember(request, response, token)
        return response

    async def _file(self, request: web.Request) -> web.Response:
        if (name := request.match_info["name"]) not in self._files:
            raise web.HTTPNotFound
        packed, tag = self._files[name]
        headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if request.headers.get("If-None-Match") == tag:
            return web.Response(status=304, headers=headers)
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            headers["Content-Encoding"] = "gzip"
        else:
            packed = gzip.decompress(packed)
        kind = _TYPES[name.rpartition(".")[2]]
        return web.Response(body=packed, content_type=kind, charset="utf-8", headers=headers)

    async def _play(self, request: web.Request) -> web.StreamResponse:
        if not (self.guards.is_from_own_page(request) and (token := self.guards.token_of(request))):
            raise web.HTTPForbidden
        context, query, origin = self._context, request.query, self.guards.address_of(request)
        if request.transport is None:
            raise web.HTTPRequestTimeout
        flow_control = request.transport.get_protocol()
        assert isinstance(flow_control, FlowControl)
        socket = web.WebSocketResponse(
            autoping=False, heartbeat=HEARTBEAT_SECONDS, compress=False, max_msg_size=MAX_MESSAGE
        )
        await socket.prepare(request)
        session = WebSession(socket, flow_control, context.limits)
        session.resize(_number(query.get("width", "")), _number(query.get("height", "")))
        visit = Visit(context, Person.in_browser(token, query.get("name", "")), origin)
        visit.wanted_table, visit.wants_seat = query.get("table", ""), "watch" not in query
        with ExitStack() as inside:
            try:
                context.admission.enter(origin)
                inside.callback(context.admission.leave, origin)
                context.check_room(visit.person)
                self._begin(visit, session)
                flow_control.abort_in(None)
            except Refused as refusal:
                log.info("Refused %s: %s", origin, refusal)
                session.farewell = str(refusal)
                session.close(str(refusal))
            await session.run()
        return socket


async def _add_headers(request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)
    response.headers.setdefault("Cache-Control", "no-store")
    if not isinstance(response, web.WebSocketResponse):
        # A socket's time runs from when it opened, so one that is used again might be cut short.
        response.force_close()
        response.headers["Connection"] = "close"


def _html(name: str, status: int = 200) -> web.Response:
    return web.Response(status=status, text=_page_file(name).decode(), content_type="text/html")


def _number(text: str) -> int:
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def _page_file(name: str) -> bytes:
    return (_PAGE / name).read_bytes()


@cache
def _packed_files() -> dict[str, tuple[bytes, str]]:
    """Each with its ETag. The terminal packs to a quarter, which a slow link feels."""
    own = [file.name for file in _PAGE.iterdir() if file.name.endswith(tuple(_TYPES))]
    whole = {name: _page_file(name) for name in own}
    whole |= {"textual.js": terminal_script(), "xterm.css": terminal_styles()}
    return {
        name: (gzip.compress(data, 6), f'"{sha256(data).hexdigest()[:16]}"')
        for name, data in whole.items()
    }
