"""Keeping one process quick for everybody: when to animate, and when to collect garbage."""

import asyncio
import time
from collections.abc import Sized

from brick_tui.core.players import MAX_SEATS
from brick_tui.server.garbage import Garbage, collect_what_is_new

TICK_SECONDS, TICKS_A_BEAT = 0.1, 5
LATE_SECONDS = 0.05
# Shares of the event loop's time.
QUIET_SHARE = 0.02
CALM_SHARE = 0.08
BUSY_SHARE = 0.3
SETTLED_BEATS = 10


class Upkeep:
    def __init__(self) -> None:
        self._garbage = Garbage()
        self._animating = True
        self._calm_beats = 0
        self._quiet_beats = 0

    def may_animate(self) -> bool:
        return self._animating

    async def run(self, visitors: Sized) -> None:
        with self._garbage.in_charge():
            self._garbage.tend(0, quiet=True)
            while True:
                self.beat(await _one_beat(), len(visitors))

    def beat(self, share: float, visitors: int) -> None:
        """Act on the share of the last beat that the event loop spent working."""
        self._calm_beats = self._calm_beats + 1 if share < CALM_SHARE else 0
        self._quiet_beats = self._quiet_beats + 1 if share < QUIET_SHARE else 0
        if visitors <= MAX_SEATS or self._calm_beats >= SETTLED_BEATS:  # one table holds up nobody
            self._animating = True
        elif share > BUSY_SHARE:
            self._animating = False
        self._garbage.tend(visitors, quiet=self._quiet_beats == SETTLED_BEATS)


async def _one_beat() -> float:
    """Returns how busy it was. Beside other programs, the loop is full at less than a core."""
    began, used, late = time.monotonic(), time.thread_time(), 0
    for _ in range(TICKS_A_BEAT):
        due = time.monotonic() + TICK_SECONDS
        await asyncio.sleep(TICK_SECONDS)
        late += time.monotonic() > due + LATE_SECONDS
        collect_what_is_new()
    return max((time.thread_time() - used) / (time.monotonic() - began), late / TICKS_A_BEAT)
