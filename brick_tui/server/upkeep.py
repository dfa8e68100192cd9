"""Keeping one process quick for everybody: when to collect garbage, and when to animate."""

import asyncio
import gc
import sys
import time
from collections.abc import Sized

from brick_tui.core.players import MAX_SEATS

BEAT_SECONDS = 1.0
YOUNG_OBJECTS = 5000
NEVER = 2**30
GROWTH_WHEN_QUIET = 1.05
GROWTH_AT_MOST = 1.3
# Shares of the event loop's time.
QUIET_SHARE = 0.02
CALM_SHARE = 0.08
BUSY_SHARE = 0.4
SETTLED_BEATS = 5
ONE_TABLE = MAX_SEATS  # so few visitors have nobody else to hold up


class Upkeep:
    """A full collection stops every screen, and closed apps are cycles that only one can free.

    So Python's own are turned off. One is run when memory has grown and the server is quiet, or
    when it has grown too far to wait.
    """

    def __init__(self) -> None:
        self._animating = True
        self._calm_beats = 0
        self._quiet_beats = 0
        self._blocks_kept = 0

    def may_animate(self) -> bool:
        return self._animating

    async def run(self, visitors: Sized) -> None:
        thresholds = gc.get_threshold()
        self._collect()
        gc.freeze()  # what has been imported need never be looked at again
        gc.set_threshold(YOUNG_OBJECTS, 5, NEVER)
        try:
            while True:
                began, used = time.monotonic(), time.thread_time()
                await asyncio.sleep(BEAT_SECONDS)
                self.beat((time.thread_time() - used) / (time.monotonic() - began), len(visitors))
        finally:
            gc.set_threshold(*thresholds)
            gc.unfreeze()

    def beat(self, share: float, visitors: int) -> None:
        """Act on the share of the last beat that the event loop spent working."""
        self._calm_beats = self._calm_beats + 1 if share < CALM_SHARE else 0
        self._quiet_beats = self._quiet_beats + 1 if share < QUIET_SHARE else 0
        if visitors <= ONE_TABLE or self._calm_beats >= SETTLED_BEATS:
            self._animating = True
        elif share > BUSY_SHARE:
            self._animating = False
        if self._quiet_beats <= SETTLED_BEATS:
            growth = GROWTH_WHEN_QUIET if self._quiet_beats == SETTLED_BEATS else GROWTH_AT_MOST
            if sys.getallocatedblocks() > self._blocks_kept * growth:
                self._collect()

    def _collect(self) -> None:
        gc.collect()
        self._blocks_kept = sys.getallocatedblocks()
