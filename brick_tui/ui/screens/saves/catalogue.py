"""A list of saves that reads only those in view, and never on the screen's thread."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.storage.saves import Entry, SaveFolder, Summary

STORY_MOVES = 3
LONGEST_TOLD = 5000  # moves; telling a game means replaying it
MOST_KEPT = 200


class Known(NamedTuple):
    summary: Summary
    story: Sequence[str] | None = None
    """The sentences of the last move that has any, once they have been worked out."""


class Catalogue:
    def __init__(self, folder: SaveFolder, find: Callable[[], list[Entry]]) -> None:
        self.entries: list[Entry] = []
        self.known: dict[Entry, Known] = {}
        self._folder, self._find = folder, find
        self._checked: set[Entry] = set()  # read since the last refresh

    async def refresh(self) -> None:
        self.entries = await in_thread(self._find)
        self._checked = set()

    async def read_on(self, wanted: Sequence[Entry]) -> list[Entry]:
        """Read the next thing that is lacking, first things first. Returns whose it was."""
        if unread := [entry for entry in wanted if entry not in self._checked]:
            checked = self._checked
            summaries = await in_thread(lambda: [self._folder.summary(entry) for entry in unread])
            checked.update(unread)
            for entry, summary in zip(unread, summaries, strict=True):
                self.known.pop(entry, None)
                self.known[entry] = Known(summary)
            for entry in [old for old in self.known if old not in wanted][:-MOST_KEPT]:
                del self.known[entry]
                self._checked.discard(entry)
            return unread
        for entry in wanted:
            summary, story = self.known[entry]
            if story is None:
                self.known[entry] = Known(summary, await in_thread(partial(self._story, summary)))
                return [entry]
        return []

    def _story(self, summary: Summary) -> list[str]:
        if summary.match is not None and len(summary.match.history) <= LONGEST_TOLD:
            with suppress(SaveError):
                match, _ = self._folder.read(summary.entry.path)
                told = [*map(match.tell, match.log.steps(-STORY_MOVES))]
                return next(filter(None, reversed(told)), [])
        return []
