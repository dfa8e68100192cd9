"""A list of saves that reads only those in view, and never on the screen's thread."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.storage.saves import Entry, SaveFolder, Summary
from brick_tui.ui.kit import ListView

STORY_MOVES = 3
LONGEST_TOLD = 5000  # moves; telling a game means replaying it
MOST_KEPT = 200


class Catalogue:
    def __init__(self, folder: SaveFolder, find: Callable[[], list[Entry]]) -> None:
        self.folder = folder
        self.entries: list[Entry] = []
        self.cursor = ListView()
        self.summaries: dict[Entry, Summary] = {}
        self.stories: dict[Entry, list[str]] = {}
        """The last few moves, in words."""
        self._find = find
        self._checked: set[Entry] = set()  # read since the last refresh

    @property
    def selected(self) -> Entry | None:
        return self.entries[self.cursor.index] if self.entries else None

    async def refresh(self, select: Path | None = None) -> None:
        """List the folder again. The cursor stays on its game, or goes to `select`."""
        entries = await in_thread(self._find)
        chosen = select or (self.selected.path if self.selected else None)
        self.entries = entries
        self._checked = set()
        self.cursor.resize(len(entries))
        names = [entry.file_name for entry in entries]
        if chosen is not None and chosen.name in names:
            self.cursor.select(names.index(chosen.name))

    def _unread(self) -> list[Entry]:
        in_view = self.entries[self.cursor.first : self.cursor.first + self.cursor.shown]
        return [entry for entry in in_view if entry not in self._checked]

    def _untold(self) -> Summary | None:
        entry = self.selected
        return self.summaries.get(entry) if entry and entry not in self.stories else None

    @property
    def behind(self) -> bool:
        return bool(self._unread() or self._untold())

    async def read_on(self) -> None:
        """Read the next thing that the screen lacks."""
        if unread := self._unread():
            checked = self._checked
            summaries = await in_thread(lambda: [self.folder.summary(entry) for entry in unread])
            checked.update(unread)
            for entry, summary in zip(unread, summaries, strict=True):
                self.summaries.pop(entry, None)
                self.summaries[entry] = summary
            for entry in list(self.summaries)[: -MOST_KEPT - self.cursor.shown]:
                del self.summaries[entry]
                self.stories.pop(entry, None)
                self._checked.discard(entry)
        elif untold := self._untold():
            self.stories[untold.entry] = await in_thread(partial(self._story, untold))

    def _story(self, summary: Summary) -> list[str]:
        if summary.match is not None and len(summary.match.history) <= LONGEST_TOLD:
            with suppress(SaveError):
                match, _ = self.folder.read(summary.entry.path)
                return [line for step in match.log.steps(-STORY_MOVES) for line in match.tell(step)]
        return []
