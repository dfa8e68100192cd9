"""Collecting garbage without stopping every screen for long.

Closed apps are cycles, and Python's full collection would go through every open one to find them.
So what has lasted is frozen, collections look only at what is newer, and a full one waits until the
server is quiet or too much has died while frozen. Amounts are in blocks of memory.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 5000
NEVER = 2**30
RECENT_BLOCKS = 60_000
BLOCKS_A_VISITOR = 35_000  # at a table; one in the menu needs a third of that
SPARE_WHEN_QUIET = 1.05
SPARE_AT_MOST = 1.4


class Garbage:
    def __init__(self) -> None:
        self._frozen = 0
        self._kept = 0  # by the last collection of either kind
        self._alive, self._visitors = 0, 0  # at the last full one

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        thresholds = gc.get_threshold()
        self._collect_all(0)
        gc.set_threshold(YOUNG_OBJECTS, 5, NEVER)
        try:
            yield
        finally:
            gc.set_threshold(*thresholds)
            gc.unfreeze()

    def tend(self, visitors: int, quiet: bool) -> None:
        blocks = sys.getallocatedblocks()
        expected = self._alive + (visitors - self._visitors) * BLOCKS_A_VISITOR
        if self._kept > expected * SPARE_AT_MOST or (
            quiet and blocks > expected * SPARE_WHEN_QUIET
        ):
            self._collect_all(visitors)
        elif blocks > self._kept + RECENT_BLOCKS:
            gc.collect()
            self._kept = sys.getallocatedblocks()
            if self._kept > self._frozen + 3 * RECENT_BLOCKS:
                self._freeze()

    def _collect_all(self, visitors: int) -> None:
        gc.unfreeze()
        gc.collect()
        self._kept = self._alive = sys.getallocatedblocks()
        self._visitors = visitors
        self._freeze()

    def _freeze(self) -> None:
        gc.freeze()
        self._frozen = self._kept
