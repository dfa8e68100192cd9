"""A shared table's two files, saved as one: neither counts as written without the other."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from brick_tui.core.errors import SaveError
from brick_tui.match import Match
from brick_tui.server.lobby.table_file import TableFile, write_table_file
from brick_tui.storage.home import Home
from brick_tui.storage.saves import Opened, SaveFolder
from brick_tui.table.autosave import Slot


def saves_in(folder: Path) -> SaveFolder:
    return SaveFolder(Home(folder, confined=True))


def open_save(folder: Path) -> Opened:
    """The newest, since a game goes on in a new file if its own was damaged."""
    saves = saves_in(folder)
    if not (entries := saves.entries()):
        raise SaveError("Its save is missing.")
    return saves.open(entries[0].path)


class TableSlot:
    def __init__(
        self, folder: Path, save: Slot, current_file: Callable[[], TableFile], is_new: bool
    ) -> None:
        self._folder = folder
        self._save = save
        self._current_file = current_file
        self._is_new = is_new
        self._written: TableFile | None = None

    def prepare(self, match: Match) -> Callable[[], None]:
        return partial(self._write, self._current_file(), self._save.prepare(match))

    def close(self) -> None:
        self._save.close()

    def _write(self, file: TableFile, write_save: Callable[[], None]) -> None:
        if self._is_new:  # the table's file is what lists it, so it must not come before the save
            write_save()
            self._write_file(file)
            self._is_new = False
        else:  # or a kill could leave moves in a seat that is stored as free
            self._write_file(file)
            write_save()

    def _write_file(self, file: TableFile) -> None:
        written = self._written
        if written is None or written.model_copy(update={"played": file.played}) != file:
            write_table_file(self._folder, file)
            self._written = file
