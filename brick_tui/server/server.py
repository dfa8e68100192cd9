"""Starting the server, and stopping it with every game saved, or a warning."""

import asyncio
import errno
import socket
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import Context
from functools import partial
from pathlib import Path

import asyncssh
from filelock import FileLock, Timeout

from brick_tui.core import files
from brick_tui.core.text import quote
from brick_tui.server.connection import Connection, Connections
from brick_tui.server.context import ServerContext, Visit, server_folder
from brick_tui.server.errors import HostingError, Refused
from brick_tui.server.limits import Limits
from brick_tui.server.ssh.access import LOOPBACK, Access
from brick_tui.server.ssh.host_key import host_key
from brick_tui.server.ssh.key_list import KeyList
from brick_tui.server.ssh.session import Session
from brick_tui.server.visiting import attend
from brick_tui.storage.home import Home

KEEPALIVE_SECONDS = 30
GOODBYE_SECONDS = 1
STOPPING = "The server is stopping."
# Dropbear sends a guess for this one, and gets in only if the server leads with it too.
KEY_EXCHANGES = "^curve25519-sha256"


class Server:
    port: int
    fingerprint: str

    def __init__(self, home: Home, access: Access, limits: Limits) -> None:
        self.folder = server_folder(home)
        self.access = access
        self.context = ServerContext(home, access, limits)
        self.visits: dict[Session, asyncio.Task[Visit]] = {}
        self._stopping = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Server"]:
        keys = KeyList(self.access.authorized_keys) if self.access.authorized_keys else None
        connections = Connections(self.context, keys, self._begin)
        lobby = self.context.lobby
        with _claimed(self.folder):
            key = host_key(self.folder / "host_key")
            self.fingerprint = key.get_fingerprint()
            unsaved: dict[str, str] = {}
            retrying = asyncio.create_task(self.context.retry_homes())
            try:
                await lobby.restore()
                listener = await self._listen(key, connections)
                self.port = listener.get_addresses()[0][1]
                try:
                    yield self
                finally:
                    listener.close()
                    unsaved |= await self._end_visits(connections)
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

    async def _listen(self, key: asyncssh.SSHKey, connections: Connections) -> asyncssh.SSHAcceptor:
        host, port = self.access.host, self.access.port
        try:
            return await asyncssh.listen(
                LOOPBACK if host.lower() == "localhost" else host,
                port,
                server_factory=partial(Connection, connections),
                server_host_keys=[key],
                server_version="BrickTUI",
                login_timeout=0,  # each connection keeps its own, which lasts until a game begins
                keepalive_interval=KEEPALIVE_SECONDS,
                kex_algs=KEY_EXCHANGES,
                compression_algs=["none"],  # or a few bytes could unpack to a great many
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                x509_trusted_certs=None,
                gss_host=None,
            )
        except (OSError, ValueError) as error:
            raise HostingError(
                f"Cannot listen on {quote(host)}, port {port}: {_why_not(error)}. "
                "Choose another --port or --host."
            ) from None

    def _begin(self, visit: Visit, session: Session) -> None:
        if self._stopping:
            raise Refused(STOPPING)
        if len(self.visits) >= self.context.limits.connections:
            raise Refused("This server is full. Try again in a while.")
        self.visits[session] = task = asyncio.create_task(attend(visit, session), context=Context())
        task.add_done_callback(lambda _: self.visits.pop(session))

    async def _end_visits(self, connections: Connections) -> dict[str, str]:
        """The visitors whose screens could not save something, each with the reason."""
        self._stopping = True
        for session in self.visits:
            session.end(STOPPING)
        ended = await asyncio.gather(*self.visits.values(), return_exceptions=True)
        await connections.close(GOODBYE_SECONDS)
        visits = [visit for visit in ended if isinstance(visit, Visit)]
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
