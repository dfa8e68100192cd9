"""Starting an app takes as long as several moves, so apps start singly, and between moves."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

MOVE_SECONDS = 0.04  # from a key until everyone at its table has been shown the result
LONGEST_WAIT = 0.25


class StartQueue:
    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._busy_until = 0.0

    def note_activity(self) -> None:
        self._busy_until = time.monotonic() + MOVE_SECONDS

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        async with self._turn:
            latest = time.monotonic() + LONGEST_WAIT
            while (wait := min(self._busy_until, latest) - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            try:
                yield
            finally:
                self.note_activity()  # a move that came meanwhile must not meet the next start too
