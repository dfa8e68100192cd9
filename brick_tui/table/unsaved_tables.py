"""One person's own tables, from when they open until all of each is on disk."""

from typing import Protocol

from brick_tui.match import Match
from brick_tui.table.autosave import Autosave

TAKEN_OVER = "This game has been opened in another window, and goes on there."


class _Table(Protocol):
    match: Match
    autosave: Autosave
    closed: str

    def stop(self, reason: str) -> None: ...


class UnsavedTables:
    def __init__(self) -> None:
        self._tables: list[_Table] = []

    @property
    def saved(self) -> bool:
        return all(table.autosave.saved for table in self._tables)

    def add(self, table: _Table) -> None:
        """It takes over from an earlier table of the same game, whose link may have died."""
        self._tables = [old for old in self._tables if not (old.closed and old.autosave.saved)]
        for old in self._tables:
            if old.match.id == table.match.id and not old.closed:
                old.stop(TAKEN_OVER)
                table.autosave.follow(old.autosave)
        self._tables.append(table)

    async def flush(self) -> str:
        """Why a game is not on disk, after trying once more, or "" if all are."""
        problems = [await table.autosave.flush() for table in tuple(self._tables)]
        return " ".join(dict.fromkeys(filter(None, problems)))
