"""Reading a save, or what is left of it."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.core.text import count
from brick_tui.match import Match, savefile
from brick_tui.match.saveformat import NewerFormat
from brick_tui.match.savejson import MAX_BYTES
from brick_tui.storage.saves.paths import SavePaths

Decoder = Callable[[type[Match], bytes], Match]

_ID = re.compile(rb'"id": "([0-9a-f]{16})"')


class Found(NamedTuple):
    match: Match
    path: Path
    """The file that the game goes on in: not the one asked for, if that is damaged."""
    contents: bytes | None
    """What that file holds, if it exists yet."""
    notices: list[str]


def read_save(paths: SavePaths, path: Path, decode: Decoder = savefile.decode) -> Found:
    """The game in a save, or else in its backup. Raises `SaveError`, and writes nothing."""
    contents = b""
    try:
        contents = files.read_bytes(path, MAX_BYTES)
        return Found(decode(Match, contents), path, contents, [])
    except (NewerFormat, FileNotFoundError) as error:
        raise SaveError(savefile.explain(paths.show(path), error)) from None
    except (OSError, ValueError) as error:
        problem = savefile.explain(paths.show(path), error)
    try:
        backup = files.read_bytes(paths.backup(path), MAX_BYTES)
        match = decode(Match, backup)
    except (OSError, ValueError):
        match = None
    if match is None or _is_another_game(contents, match):
        raise SaveError(f"{problem} It has no backup that opens, and is left as it is.")
    successor = paths.recovered(path, backup)
    if os.path.lexists(successor):
        found = read_save(paths, successor, decode)
        notice = f"{problem} Its game was recovered from the backup as {paths.show(successor)}."
        return found._replace(notices=[notice, *found.notices])
    notice = (
        f"{problem} Its backup, after {count(len(match.history), 'move')}, is used instead, "
        "and the damaged file is left as it is."
    )
    return Found(match, successor, None, [notice])


def _is_another_game(damaged: bytes, backup: Match) -> bool:
    """A path can be used again, while its old backup stays. Damage alters an id only a little."""
    found = _ID.search(damaged[:1000])
    if found is None:
        return False
    return sum(one != other for one, other in zip(found[1].decode(), backup.id, strict=False)) > 8
