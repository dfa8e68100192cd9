"""Saving after every move, without making the screen wait for the disk, until it succeeds."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from typing import Protocol

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.match import Match
from brick_tui.table.updates import Notice

AFTER_THE_REPAINT = 0.04  # seconds; a thread that writes would slow the drawing of the move
RETRY_SECONDS = 1.0


class Slot(Protocol):
    def prepare(self, match: Match) -> Callable[[], None]: ...

    def close(self) -> None: ...


class Autosave:
    def __init__(self, match: Match, slot: Slot | None, tell: Callable[[Notice], None]) -> None:
        self.slot = slot
        self.problem = ""
        """Why the last write failed, or "". It is tried again every `RETRY_SECONDS`."""
        self._match = match
        self._tell = tell
        self._writing: asyncio.Task[None] | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._awaited = asyncio.Event()
        self._closed = False

    @property
    def working(self) -> bool:
        return self.slot is not None and not self.problem

    @property
    def saved(self) -> bool:
        """Whether everything is on disk at this moment."""
        return self.working and (self._writing is None or self._writing.done())

    def begin(self) -> None:
        if self.slot is None:
            return
        if self._retry is not None:
            self._retry.cancel()
        self._awaited.clear()
        write = self.slot.prepare(self._match)
        self._writing = asyncio.create_task(self._write(write, self._writing))

    async def _write(self, write: Callable[[], None], previous: asyncio.Task[None] | None) -> None:
        if previous is not None:
            await previous
        with suppress(TimeoutError):
            async with asyncio.timeout(AFTER_THE_REPAINT):
                await self._awaited.wait()
        try:
            await in_thread(write)
        except SaveError as error:
            if self._writing is asyncio.current_task():
                loop = asyncio.get_running_loop()
                self._retry = loop.call_later(RETRY_SECONDS, self.begin, context=Context())
            if str(error) != self.problem:
                self.problem = str(error)
                self._tell(Notice(self.problem, warning=True))
        else:
            if self.problem:
                self.problem = ""
                self._tell(Notice("The game is being saved again."))
        finally:
            if self._closed and self.slot is not None:
                self.slot.close()  # a late write claims the file afresh

    async def finished(self) -> None:
        while self._writing is not None and not self._writing.done():
            self._awaited.set()
            await asyncio.shield(self._writing)

    async def flush(self) -> str:
        """Why the game is not on disk, after trying once more, or "" if all of it is."""
        await self.finished()
        if self.problem:
            self.begin()
            await self.finished()
        return self.problem

    async def close(self) -> str:
        """Let go of the file, and answer as `flush`. A failed write is still retried."""
        problem = await self.flush()
        if self.slot is not None and not self._closed:
            self.slot.close()
        self._closed = True
        return problem

    def follow(self, earlier: "Autosave") -> None:
        """Write nothing until an earlier saver of the same game has let go of its file."""

        async def close() -> None:
            await earlier.close()

        self._writing = asyncio.create_task(close())

    async def give_up(self) -> None:
        """Stop retrying, as the game is to be deleted."""
        self.slot = None
        await self.finished()
