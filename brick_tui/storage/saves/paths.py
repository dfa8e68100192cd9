"""Where each save is, and the backup and lock that belong to it."""

import os
import re
from contextlib import suppress
from hashlib import sha256
from itertools import count
from pathlib import Path

from brick_tui.core.errors import SaveError
from brick_tui.core.files import real
from brick_tui.core.text import clean
from brick_tui.storage.home import BUNDLED_SAMPLES, Home

SUFFIX = ".json"
MAX_VISITOR_SAVES = 100
_LONGEST_STEM = 150  # bytes, leaving room in a file's name for what is added to it


def files_in(folder: Path, suffix: str = SUFFIX) -> list[os.DirEntry[str]]:
    """A folder that is missing or unreadable has none."""
    with suppress(OSError), os.scandir(folder) as found:
        return [
            item for item in found if item.name.lower().endswith(suffix) and item.name[0] != "."
        ]
    return []


def is_sample(path: Path) -> bool:
    return real(path).parent == real(BUNDLED_SAMPLES)


class SavePaths:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.backups = home.saves / "backups"
        self.trash = home.saves / "trash"

    def show(self, path: Path) -> str:
        return clean(self.home.show(path))

    def _key(self, save: Path) -> str:
        """One name for a file however it is reached, so that its side files stay in the home."""
        save = real(save)
        at_home = save.parent == real(self.home.saves) and save.suffix == SUFFIX
        if at_home and len(os.fsencode(save.stem)) <= _LONGEST_STEM:
            return save.stem
        letters = re.sub(r"[^A-Za-z0-9-]", "", save.stem)[:40] or "game"
        return f"{letters}-{sha256(os.fsencode(save)).hexdigest()[:8]}"

    def backup(self, save: Path) -> Path:
        return self.backups / f"{self._key(save)}{SUFFIX}.bak"

    def lock(self, save: Path) -> Path:
        return self.home.locks / f"{self._key(save)}{SUFFIX}.lock"

    def recovered(self, save: Path, backup: bytes) -> Path:
        """Where a damaged save's game goes on, since the file itself is never written.

        The name depends on the backup, so that a file repaired and damaged again starts afresh.
        """
        mark = sha256(backup).hexdigest()[:4]
        return self.home.saves / f"{self._key(save)}-recovered-{mark}{SUFFIX}"

    def unused(self, stem: str) -> Path:
        """A path in the folder that no game has, and no game's backup."""
        for number in count(1):
            path = self.home.saves / f"{stem}{f'-{number}' if number > 1 else ''}{SUFFIX}"
            if not os.path.lexists(path) and not os.path.lexists(self.backup(path)):
                break
        return path

    def check_room(self) -> None:
        if self.home.confined and len(files_in(self.home.saves)) >= MAX_VISITOR_SAVES:
            raise SaveError(
                f"This server keeps {MAX_VISITOR_SAVES} saves for each player. "
                "Delete one under Load to make room."
            )
