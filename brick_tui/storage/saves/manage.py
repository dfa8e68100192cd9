"""Tidying saves: rename, copy, and a delete that can be taken back. All raise `SaveError`."""

import os
import secrets
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.core.text import clean
from brick_tui.match.saveformat import MAX_TITLE
from brick_tui.storage.saves.folder import SaveFolder
from brick_tui.storage.saves.paths import SUFFIX, files_in, is_sample
from brick_tui.storage.saves.results import result_of
from brick_tui.storage.saves.slot import SaveSlot
from brick_tui.storage.saves.summary import title_of

TRASH_KEPT = 100
_COPY = " (copy)"


class SaveManager:
    def __init__(self, folder: SaveFolder) -> None:
        self.folder = folder
        self.paths = folder.paths

    def rename(self, save: str | Path, title: str) -> Path:
        """Change the title. The file keeps its name, and its place in the list."""
        if len(clean(title)) > MAX_TITLE:
            raise SaveError(f"That title is too long. Use at most {MAX_TITLE} characters.")
        path = self._own(save, "renamed")
        with _explained("renamed"):
            before = path.stat()
            match, slot, _ = self.folder.open(path)
            with closing(slot):
                slot.claim()
                match.title = clean(title)
                slot.prepare(match, played=False)()
                # In format 1, the file's time is all that gives its place.
                os.utime(slot.path, ns=(before.st_atime_ns, before.st_mtime_ns))
        return slot.path

    def copy(self, save: str | Path) -> Path:
        """Another game, at the same position and with the same dice to come."""
        match, _ = self.folder.read(save)
        match.id = secrets.token_hex(8)
        match.title = title_of(match).removesuffix(_COPY)[: MAX_TITLE - len(_COPY)] + _COPY
        with closing(self.folder.new(match)) as slot:
            slot.counted = result_of(match)
            slot.prepare(match)()
        return slot.path

    def delete(self, save: str | Path) -> None:
        """Move a save, damaged or not, to the trash, which keeps the last `TRASH_KEPT`."""
        path = self._own(save, "deleted")
        backup, lock = self.paths.backup(path), self.paths.lock(path)
        with _explained("deleted"), closing(SaveSlot(self.paths, path)) as slot:
            slot.claim()
            kept = self._trash()
            number = kept[-1][0] + 1 if kept else 1
            trashed = self.paths.trash / f"{number}-{path.stem[:50]}.deleted"
            self.paths.trash.mkdir(exist_ok=True)
            files.move(path, trashed)
            with suppress(OSError):
                backup.rename(trashed.with_suffix(".bak"))
            leftovers = [lock]
            for _, old in kept[: max(0, len(kept) + 1 - TRASH_KEPT)]:
                leftovers += [old, old.with_suffix(".bak")]
            for leftover in leftovers:
                with suppress(OSError):
                    leftover.unlink()

    def discard(self, save: Path) -> None:
        """Remove a save for good, so that the trash holds only what people have deleted."""
        with _explained("removed"), closing(SaveSlot(self.paths, save)) as slot:
            slot.claim()
            for path in (save, self.paths.backup(save), self.paths.lock(save)):
                path.unlink(missing_ok=True)

    def can_take_back(self) -> bool:
        return bool(self._trash())

    def take_back(self) -> Path:
        """Bring back the save that was deleted last, in this run or an earlier one."""
        kept = self._trash()
        if not kept:
            raise SaveError("There is no deleted game to take back.")
        self.paths.check_room()
        trashed = kept[-1][1]
        path = self.paths.unused(trashed.stem.partition("-")[2])
        with _explained("taken back"):
            files.move(trashed, path)
        with suppress(OSError):
            trashed.with_suffix(".bak").rename(self.paths.backup(path))
        return path

    def _trash(self) -> list[tuple[int, Path]]:
        """The deleted saves, numbered in the order of their deletion."""
        kept = []
        for item in files_in(self.paths.trash, ".deleted"):
            number, _, _ = item.name.partition("-")
            if number.isdecimal():
                kept.append((int(number), Path(item.path)))
        return sorted(kept)

    def _own(self, save: str | Path, done: str) -> Path:
        path = self.folder.find(save)
        if is_sample(path):
            raise SaveError(f"A sample cannot be {done}. Make a copy of it to have your own.")
        if path.parent != self.folder.home.saves.absolute() or path.suffix.lower() != SUFFIX:
            raise SaveError(f"Only a game in the saves folder can be {done}.")
        return path


@contextmanager
def _explained(done: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SaveError(f"The game could not be {done}: {files.why(error)}.") from None
