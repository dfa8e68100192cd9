"""Saving after every move, without making the screen wait for the disk."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.match import Match
from brick_tui.table.updates import Notice

AFTER_THE_REPAINT = 0.01  # seconds; a thread that writes would slow the drawing of the move


class Slot(Protocol):
    def prepare(self, match: Match) -> Callable[[], None]: ...

    def close(self) -> None: ...


class Autosave:
    def __init__(self, slot: Slot | None, tell: Callable[[Notice], None]) -> None:
        self.slot = slot
        self.problem = ""
        """Why the last save failed, or ""."""
        self._tell = tell
        self._writing: asyncio.Task[None] | None = None
        self._awaited = asyncio.Event()

    @property
    def working(self) -> bool:
        return self.slot is not None and not self.problem

    def begin(self, match: Match) -> None:
        if self.slot is not None:
            self._awaited.clear()
            self._writing = asyncio.create_task(
                self._write(self.slot.prepare(match), self._writing)
            )

    async def _write(self, write: Callable[[], None], previous: asyncio.Task[None] | None) -> None:
        if previous is not None:
            await previous
        with suppress(TimeoutError):
            async with asyncio.timeout(AFTER_THE_REPAINT):
                await self._awaited.wait()
        try:
            await in_thread(write)
        except SaveError as error:
            if str(error) != self.problem:
                self.problem = str(error)
                self._tell(Notice(self.problem, warning=True))
        else:
            if self.problem:
                self.problem = ""
                self._tell(Notice("The game is being saved again."))

    async def finished(self) -> None:
        if self._writing is not None:
            self._awaited.set()
            await asyncio.shield(self._writing)

    async def close(self, match: Match) -> None:
        await self.finished()
        if self.problem:
            self.begin(match)  # the disk may have room again
            await self.finished()
        if self.slot is not None:
            self.slot.close()
