"""Keeping one process quick for everybody: when to collect garbage, and when to animate."""

import asyncio
import gc
import sys
import time

BEAT_SECONDS = 1.0
YOUNG_OBJECTS = 5000
NEVER = 2**30
QUIET_BEATS = 3
QUIET_SHARE = 0.03
BUSY_SHARE = 0.35
CALM_SECONDS = 30
GROWTH_WHEN_QUIET = 1.05
GROWTH_AT_MOST = 1.4


class Upkeep:
    """A full collection stops every screen, and closed apps are cycles that only one can free.

    So Python's own are turned off. One is run when memory has grown and the server is quiet, or
    when it has grown too far to wait.
    """

    def __init__(self) -> None:
        self._busy_until = 0.0
        self._quiet_beats = 0
        self._blocks_kept = 0

    def may_animate(self) -> bool:
        return time.monotonic() >= self._busy_until

    async def run(self) -> None:
        thresholds = gc.get_threshold()
        self._collect()
        gc.freeze()  # what has been imported need never be looked at again
        gc.set_threshold(YOUNG_OBJECTS, 5, NEVER)
        try:
            while True:
                began, used = time.monotonic(), time.thread_time()
                await asyncio.sleep(BEAT_SECONDS)
                self.beat((time.thread_time() - used) / (time.monotonic() - began))
        finally:
            gc.set_threshold(*thresholds)
            gc.unfreeze()

    def beat(self, share: float) -> None:
        """Act on the share of the last beat that the event loop spent working."""
        if share > BUSY_SHARE:
            self._busy_until = time.monotonic() + CALM_SECONDS
        self._quiet_beats = self._quiet_beats + 1 if share < QUIET_SHARE else 0
        if self._quiet_beats > QUIET_BEATS:
            return
        growth = GROWTH_WHEN_QUIET if self._quiet_beats == QUIET_BEATS else GROWTH_AT_MOST
        if sys.getallocatedblocks() > self._blocks_kept * growth:
            self._collect()

    def _collect(self) -> None:
        gc.collect()
        self._blocks_kept = sys.getallocatedblocks()
