"""Starting the server, and stopping it with every game saved, or a warning."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import (
    AbstractAsyncContextManager,
    AsyncExitStack,
    asynccontextmanager,
    contextmanager,
)
from contextvars import Context
from functools import partial
from pathlib import Path

from filelock import FileLock, Timeout

from brick_tui.core import files
from brick_tui.core.text import quote
from brick_tui.server.access import LOOPBACK, Access
from brick_tui.server.context import ServerContext, Visit, server_folder
from brick_tui.server.errors import HostingError, Refused
from brick_tui.server.limits import Limits
from brick_tui.server.people import Person
from brick_tui.server.ssh.connection import Connections
from brick_tui.server.ssh.host_key import host_key
from brick_tui.server.ssh.key_list import KeyList
from brick_tui.server.ssh.listener import listen_for_ssh
from brick_tui.server.visit.admission import FULL
from brick_tui.server.visit.session import STOPPING, Session
from brick_tui.server.visiting import attend
from brick_tui.storage.home import Home

Listener = Callable[[str, int], AbstractAsyncContextManager[int]]
"""Listens at an address and port, and gives the port that it got."""


class Server:
    fingerprint: str

    def __init__(self, home: Home, access: Access, limits: Limits) -> None:
        self.folder = server_folder(home)
        self.access = access
        self.context = ServerContext(home, access, limits)
        self.visits: dict[Session, Visit] = {}
        self._attending: set[asyncio.Task[None]] = set()
        self._stopping = False

    @property
    def port(self) -> int:
        return self.context.links.port

    @property
    def visitors(self) -> list[Person]:
        return list({visit.person.id: visit.person for visit in self.visits.values()}.values())

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Server"]:
        keys = KeyList(self.access.authorized_keys) if self.access.authorized_keys else None
        lobby = self.context.lobby
        with _claimed(self.folder):
            unsaved: dict[str, str] = {}
            retrying = asyncio.create_task(self.context.retry_homes())
            try:
                await lobby.restore()
                async with AsyncExitStack() as listening:
                    await self._open_ways_in(listening, keys)
                    try:
                        yield self
                    finally:
                        unsaved |= await self._end_visits()
            finally:
                retrying.cancel()
                unsaved |= {f"table {code}": why for code, why in (await lobby.close()).items()}
                unsaved |= await self.context.flush_homes()
                await self.context.workers.close()
            if unsaved:
                raise HostingError(
                    "The server has stopped with work unsaved. These open as they were last saved:"
                    + "".join(f"\n  {what}: {why}" for what, why in unsaved.items())
                )

    async def flush(self) -> str:
        """Why something is not on disk, after trying once more, or "" if everything is."""
        homes = await self.context.flush_homes()
        return await self.context.lobby.flush() or next(iter(homes.values()), "")

    async def _open_ways_in(self, listening: AsyncExitStack, keys: KeyList | None) -> None:
        links = self.context.links
        if self.access.invited or self.access.new_link or links.web_port is not None:
            links.load_secret()
        key = host_key(self.folder / "host_key")
        self.fingerprint = key.get_fingerprint()
        for_ssh = partial(listen_for_ssh, Connections(self.context, keys, self._begin), key)
        links.port = await self._listen(listening, for_ssh, links.port, "--port")
        if links.web_port is not None:
            from brick_tui.server.web.listener import listen_for_browsers  # slow to load

            for_web = partial(listen_for_browsers, self.context, self._begin)
            links.web_port = await self._listen(listening, for_web, links.web_port, "--web-port")

    async def _listen(self, stack: AsyncExitStack, listener: Listener, port: int, flag: str) -> int:
        host = self.access.host
        try:
            address = LOOPBACK if host.lower() == "localhost" else host
            return await stack.enter_async_context(listener(address, port))
        except (OSError, ValueError) as error:
            if port and self.access.any_port:
                return await self._listen(stack, listener, 0, flag)
            raise HostingError(
                f"Cannot listen on {quote(host)}, port {port}: {_why_not(error)}. "
                f"Choose another {flag} or --host."
            ) from None

    def _begin(self, visit: Visit, session: Session) -> None:
        if self._stopping:
            raise Refused(STOPPING)
        if len(self.visits) >= self.context.limits.connections:
            raise Refused(FULL)
        visit.session, self.visits[session] = session, visit
        task = asyncio.create_task(attend(visit, session), context=Context())
        self._attending.add(task)
        task.add_done_callback(self._attending.discard)
        task.add_done_callback(lambda _: self.visits.pop(session))

    async def _end_visits(self) -> dict[str, str]:
        """The visitors whose screens could not save something, each with the reason."""
        self._stopping = True
        visits = list(self.visits.values())
        for session in self.visits:
            session.end(STOPPING)
        await asyncio.gather(*self._attending, return_exceptions=True)
        return {visit.person.id: " ".join(visit.lost) for visit in visits if visit.lost}


def _why_not(error: OSError | ValueError) -> str:
    """On Windows, `os.strerror` does not know a socket's errors."""
    if not isinstance(error, OSError) or isinstance(error, socket.gaierror):
        return "there is no such address"
    if error.errno == errno.EADDRINUSE:
        return "the port is already in use"
    if error.errno in (errno.EACCES, getattr(errno, "WSAEACCES", errno.EACCES)):
        return "the port is reserved, or this user may not use it"
    if error.errno in (errno.EADDRNOTAVAIL, None):
        return "this computer does not have that address"
    return files.why(error)


@contextmanager
def _claimed(folder: Path) -> Iterator[None]:
    lock = FileLock(folder / "lock", timeout=0)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
    except Timeout:
        raise HostingError(
            f"Another server is using {folder}. Stop it, or give this one its own BRICK_TUI_HOME."
        ) from None
    except OSError as error:
        raise HostingError(
            f"The server cannot keep its files in {folder}: {error.strerror}. "
            "Set BRICK_TUI_HOME to a folder that it can write to."
        ) from None
    try:
        yield
    finally:
        lock.release()
