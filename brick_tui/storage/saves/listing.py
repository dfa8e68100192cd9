"""The saves in a folder in the order that they were played, which each says in its first lines.

File times would not do: a copy changes them all, and a wrong clock makes any of them the latest.
"""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from brick_tui.core import files
from brick_tui.match import savejson
from brick_tui.storage.home import BUNDLED_SAMPLES
from brick_tui.storage.saves.paths import SavePaths, files_in

_COPIED_TOGETHER = 0.05  # seconds between two files' times, too few for anyone to change games


class Entry(NamedTuple):
    """A file in a list of saves. Nothing in it has been checked."""

    folder: Path
    file_name: str
    time: float
    """When it was last played, in seconds since 1970."""
    order: int = 0
    """Its `play_order`, or 0 if it has none, as in format 1."""
    finished: bool = False
    title: str = ""

    @property
    def path(self) -> Path:
        return self.folder / self.file_name

    @property
    def played(self) -> datetime:
        """In local time. A file can claim a date that no calendar holds."""
        return datetime.fromtimestamp(min(max(self.time, 10**5), 10**10)).astimezone()

    @property
    def sample(self) -> bool:
        return self.folder == BUNDLED_SAMPLES


class _Opening(NamedTuple):
    time: float
    """When it was played, or without an `order`, when it was started."""
    order: int
    finished: bool = False
    title: str = ""


def entries_in(folder: Path, paths: SavePaths) -> list[Entry]:
    """The most recently played first. A folder that is missing or unreadable has none."""
    now = time.time()
    entries, unordered = [], []
    for item in files_in(folder):
        try:
            opening = _opening(item.path) if item.is_file() else None
            if opening is None or not opening.order:
                modified = item.stat().st_mtime
        except OSError:
            continue  # it has just gone, or is a link to nothing
        if opening is None:  # damaged, so its backup says where it belongs
            backup = paths.backup(Path(item.path))
            opening = _opening(backup) if os.path.isfile(backup) else None  # noqa: PTH113
            opening = opening or _Opening(modified, int(min(modified, now) * 1e6))
        entry = Entry(folder, item.name, *opening)
        if opening.order:
            entries.append(entry)
        else:
            unordered.append((modified, entry))
    entries += _dated_by_their_files(sorted(unordered), now)
    return sorted(entries, key=lambda entry: (-entry.order, -entry.time, entry.file_name))


def _dated_by_their_files(saves: list[tuple[float, Entry]], now: float) -> Iterator[Entry]:
    """Format 1 says only when a game began. Its file's time is better, if it can be believed."""
    times = [modified for modified, _ in saves]
    for index, (modified, entry) in enumerate(saves):
        neighbours = times[max(index - 1, 0) : index] + times[index + 1 : index + 2]
        copied = any(abs(modified - other) < _COPIED_TOGETHER for other in neighbours)
        yield entry if copied or modified > now else entry._replace(time=modified)


def _opening(path: str | Path) -> _Opening | None:
    """None if the file does not say when it was played or started."""
    with suppress(OSError, ValueError, KeyError, TypeError, OverflowError):
        with open(path, "rb", buffering=0) as file:  # noqa: PTH123 (a Path for each is slow)
            data = savejson.opening(file.read(savejson.OPENING_BYTES))
        data = data or savejson.parse(files.read_bytes(Path(path), savejson.MAX_BYTES))
        order = max(int(data.get("play_order", 0)), 0)
        when = datetime.fromisoformat(data["played" if order else "started"])
        return _Opening(when.timestamp(), order, data["finished"] is True, str(data.get("title")))
    return None
