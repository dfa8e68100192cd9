"""Saving one running game, without ever writing over what someone else wrote."""

import os
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.match import Match, savefile
from brick_tui.match.savejson import MAX_BYTES
from brick_tui.storage.locks import Claim
from brick_tui.storage.players import Players
from brick_tui.storage.saves.listing import entries_in
from brick_tui.storage.saves.paths import SavePaths
from brick_tui.storage.saves.results import Result, Results, result_of


def stem_for(game: str, game_id: str) -> str:
    return f"{game}-{game_id[:8]}"


class SaveSlot:
    """The file that one running game is saved to."""

    def __init__(self, paths: SavePaths, path: Path, contents: bytes | None = None) -> None:
        self.path = path
        """It changes if another program takes the file."""
        self.counted: Result | None = None
        """The result that the record of finished games need not be told of."""
        self._paths = paths
        self._contents = contents  # what this game last read from the file, or wrote to it
        self._claim = Claim(paths.lock(path))
        self._backup = paths.backup(path)
        self._order = 0
        self._busy = threading.Lock()

    def claim(self) -> None:
        """Keep other processes off the save until `close`, or raise `SaveError`."""
        if not self._claim.take():
            raise SaveError(
                f"{self._paths.show(self.path)} is open in another window. "
                "Quit the game there, or make a copy of it under Load."
            )

    def prepare(self, match: Match, played: bool = True) -> Callable[[], None]:
        """Capture the match now. The result writes it, on any thread, or raises `SaveError`.

        Unless `played` is false, it becomes the latest game.
        """
        return partial(self._write, savefile.capture(match), result_of(match), played)

    def close(self) -> None:
        """Let another process take the save."""
        with self._busy:
            self._claim.release()

    def _write(self, data: dict[str, Any], result: Result | None, played: bool) -> None:
        with self._busy:
            if played:
                data = data | self._played_now()
            # The result goes first: after a kill between the two, finishing again replaces it.
            warning = self._count(result)
            try:
                contents = savefile.serialise(data)
                if not self._is_ours():
                    stem = stem_for(data["rules"]["game"], data["id"])
                    warning = self._move_aside(stem) or warning
                self._store(contents)
            except (OSError, ValueError) as error:
                raise SaveError(
                    f"The game could not be saved{self._where()}: {files.why(error)}."
                ) from None
            if warning:
                raise SaveError(warning)
            Players(self._paths.home).save()  # a game is not saved while its stars are not

    def _played_now(self) -> dict[str, Any]:
        # While the clock is ahead of every save, it keeps them in order without another look.
        if not self._order or savefile.played_now(0).order <= self._order:
            entries = entries_in(self._paths.home.saves, self._paths)
            self._order = max([self._order, *(entry.order for entry in entries)])
        now = savefile.played_now(self._order)
        self._order = now.order
        return {"play_order": now.order, "played": now.time}

    def _where(self) -> str:
        return "" if self._paths.home.confined else f" in {self._paths.show(self.path.parent)}"

    def _count(self, result: Result | None) -> str:
        if result is not None and result != self.counted:
            try:
                Results(self._paths.home).add(result)
            except SaveError as error:
                return str(error)
        self.counted = result
        return ""

    def _is_ours(self) -> bool:
        """The lock stops other copies of this program, and the comparison notices anything else."""
        if not self._claim.take():
            return False
        try:
            return files.read_bytes(self.path, MAX_BYTES) == self._contents
        except (FileNotFoundError, NotADirectoryError):
            return True
        except ValueError:
            return False

    def _move_aside(self, stem: str) -> str:
        """Take a new file. Returns what to tell the player, if they knew of the old one."""
        paths, old, was_saved = self._paths, self.path, self._contents is not None
        path = paths.unused(stem)
        claim = Claim(paths.lock(path))
        while not claim.take() or os.path.lexists(path):  # another game got there first
            claim.release()
            path = paths.unused(f"{stem}-{os.urandom(2).hex()}")
            claim = Claim(paths.lock(path))
        self._claim.release()
        self.path, self._claim, self._contents = path, claim, None
        self._backup = paths.backup(path)
        if not was_saved:
            return ""
        return (
            f"Another program has changed {paths.show(old)}, so it is left as it is. "
            f"This game is now saved as {paths.show(path)}."
        )

    def _store(self, contents: bytes) -> None:
        if self._contents is None:
            self._paths.check_room()
        _make_folder(self.path.parent)
        files.write_bytes(self.path, contents)
        self._contents = contents
        with suppress(OSError):  # the game is saved, and an older backup is better than none
            _make_folder(self._backup.parent)
            files.write_bytes(self._backup, contents, sync=False)


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:
        raise OSError(error.errno, "A file is in the folder's place") from None
