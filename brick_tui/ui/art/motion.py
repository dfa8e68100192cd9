"""Animation by the clock, so that a slow terminal drops frames instead of falling behind."""

import asyncio
from collections.abc import AsyncIterator
from time import monotonic

FRAME = 1 / 24


async def frames(seconds: float) -> AsyncIterator[float]:
    """Yields how far the animation has come at each frame, from 0 to just under 1."""
    started = monotonic()
    while (elapsed := monotonic() - started) < seconds:
        yield elapsed / seconds
        await asyncio.sleep(FRAME)
