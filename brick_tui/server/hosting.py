"""A server inside the running app, which shares its event loop and leaves its terminal alone."""

from contextlib import AsyncExitStack

from brick_tui.server.access import Access
from brick_tui.server.journal import journal
from brick_tui.server.limits import Limits
from brick_tui.server.server import Server
from brick_tui.storage.home import Home


class Hosting:
    def __init__(self, home: Home, access: Access | None = None) -> None:
        self._home = home
        self._access = access or Access.by_invitation()
        self._running = AsyncExitStack()

    async def start(self) -> Server:
        """Raises `HostingError` if it cannot."""
        server = Server(self._home, self._access, Limits())
        async with AsyncExitStack() as starting:
            starting.enter_context(journal(server.folder / "log"))
            await starting.enter_async_context(server.running())
            self._running = starting.pop_all()
        return server

    async def stop(self) -> None:
        """Raises `HostingError` if something is left unsaved."""
        await self._running.aclose()
