"""Starting the server, and stopping it with every game saved."""

import asyncio
import os
import signal
import sys
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager
from contextvars import Context
from functools import partial
from pathlib import Path

import asyncssh
from filelock import FileLock, Timeout

from brick_tui.core.text import quote
from brick_tui.server.connection import Connection, Connections
from brick_tui.server.context import ServerContext, Visit, server_folder
from brick_tui.server.errors import HostingError, Refused
from brick_tui.server.journal import journal
from brick_tui.server.limits import Limits
from brick_tui.server.screens import load_screens
from brick_tui.server.ssh.access import LOOPBACK, Access
from brick_tui.server.ssh.keys import KeyList, host_key
from brick_tui.server.ssh.session import Session
from brick_tui.server.visiting import attend
from brick_tui.storage.home import Home

KEEPALIVE_SECONDS = 30
GOODBYE_SECONDS = 1
STOPPING = "The server is stopping. Your games are saved."


class Server:
    port: int
    fingerprint: str

    def __init__(self, home: Home, access: Access, limits: Limits) -> None:
        self.folder = server_folder(home)
        self.access = access
        self.context = ServerContext(home, access, limits)
        self.visits: dict[Session, asyncio.Task[None]] = {}
        self._stopping = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Server"]:
        keys = KeyList(self.access.authorized_keys) if self.access.authorized_keys else None
        connections = Connections(self.context, keys, self._begin)
        with _claimed(self.folder):
            key = host_key(self.folder / "host_key")
            self.fingerprint = key.get_fingerprint()
            try:
                await self.context.lobby.restore()
                listener = await self._listen(key, connections)
                self.port = listener.get_addresses()[0][1]
                try:
                    yield self
                finally:
                    listener.close()
                    await self._end_visits(connections)
            finally:
                await self.context.lobby.close()
                await self.context.workers.close()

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
                compression_algs=["none"],  # or a few bytes could unpack to a great many
                line_editor=False,
                agent_forwarding=False,
                x11_forwarding=False,
                x509_trusted_certs=None,
                gss_host=None,
            )
        except (OSError, ValueError) as error:
            number = getattr(error, "errno", None) or 0
            reason = os.strerror(number) if number > 0 else "there is no such address"
            raise HostingError(
                f"Cannot listen on {quote(host)}, port {port}: {reason}. "
                "Choose another --port or --host."
            ) from None

    def _begin(self, visit: Visit, session: Session) -> None:
        if self._stopping:
            raise Refused(STOPPING)
        if len(self.visits) >= self.context.limits.connections:
            raise Refused("This server is full. Try again in a while.")
        self.visits[session] = task = asyncio.create_task(attend(visit, session), context=Context())
        task.add_done_callback(lambda _: self.visits.pop(session))

    async def _end_visits(self, connections: Connections) -> None:
        self._stopping = True
        for session in self.visits:
            session.end(STOPPING)
        await asyncio.gather(*self.visits.values(), return_exceptions=True)
        await connections.close(GOODBYE_SECONDS)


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


def serve(home: Home, access: Access, limits: Limits, ready: Callable[[Server], None]) -> None:
    """Run until told to stop."""

    async def run() -> None:
        told_to_stop = asyncio.Event()
        if sys.platform != "win32":
            for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
                if ending != signal.SIGHUP or signal.getsignal(ending) != signal.SIG_IGN:  # nohup
                    asyncio.get_running_loop().add_signal_handler(ending, told_to_stop.set)
        async with Server(home, access, limits).running() as server:
            upkeep = asyncio.create_task(server.context.upkeep.run(server.visits))
            ready(server)
            await told_to_stop.wait()
        upkeep.cancel()

    _allow_many_files()
    load_screens()
    with journal():
        asyncio.run(run())


def _allow_many_files() -> None:
    """Each connection and each game in play holds one open, and macOS starts with 256."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 8192 if most == resource.RLIM_INFINITY else min(most, 8192)
        if 0 <= usual < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
