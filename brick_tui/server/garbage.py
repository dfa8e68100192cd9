"""Collecting garbage without stopping every screen for long.

Python's full collection goes through every open app, which takes a second for a hundred. So each
collection here looks only at what is new, and freezes what it keeps. A full one waits until the
server is quiet, or too much has died while frozen. Amounts are in blocks of memory.
"""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

BLOCKS_A_VISITOR = 35_000  # at a table; one in the menu needs a third of that
CACHED_BLOCKS = 500_000  # pictures and rules, as they are first used
SPARE_WHEN_QUIET = 1.05
SPARE_AT_MOST = 1.4


class Garbage:
    def __init__(self) -> None:
        self._alive, self._visitors = 0, 0  # at the last full collection

    @contextmanager
    def in_charge(self) -> Iterator[None]:
        gc.disable()
        try:
            yield
        finally:
            gc.enable()
            gc.unfreeze()

    def tend(self, visitors: int, quiet: bool) -> None:
        expected = self._alive + (visitors - self._visitors) * BLOCKS_A_VISITOR
        most = expected * SPARE_WHEN_QUIET if quiet else expected * SPARE_AT_MOST + CACHED_BLOCKS
        if sys.getallocatedblocks() > most:
            gc.unfreeze()
            gc.collect()
            self._alive, self._visitors = sys.getallocatedblocks(), visitors
            gc.freeze()


def collect_what_is_new() -> None:
    gc.collect()
    gc.freeze()
