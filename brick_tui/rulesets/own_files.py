"""Making, changing and deleting the house rules in a home. Bundled ones are never touched."""

import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from unicodedata import normalize

from pydantic import TypeAdapter

from brick_tui.core import files
from brick_tui.core.errors import RulesetError
from brick_tui.core.files import real
from brick_tui.core.named import hyphenated, is_letter
from brick_tui.core.text import fold, listing, quote
from brick_tui.rulesets import editing, writing
from brick_tui.rulesets.chain import MAX_BYTES, read_chain
from brick_tui.rulesets.edits import Edit
from brick_tui.rulesets.library import Rulesets
from brick_tui.rulesets.lookup import SUFFIX, Folders, is_path, name_of
from brick_tui.storage.home import Home

MAX_NAME = 40
MAX_VISITOR_RULESETS = 50

_PUNCTUATION = " .'-_\u200c\u200d"  # the last two are part of spelling in Persian and Indic scripts
_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)


def start(home: Home, name: str, parent: str) -> Path:
    """Write a commented starter that extends `parent`, a name or a path."""
    rules = Rulesets(home).load(parent)
    check_name(home, name)
    return create(home, name, writing.starter_text(name, extends_for(home, parent), rules))


def extends_for(home: Home, parent: str) -> str:
    """How a new house rule names its parent, which is given by name or path."""
    path = Folders(home).find(parent)
    if not is_path(parent):
        return name_of(path)
    is_beside = real(path.parent) == real(home.rulesets)
    return f"./{path.name}" if is_beside else path.absolute().as_posix()


def create(home: Home, name: str, text: str) -> Path:
    """Write a new ruleset, never over another."""
    check_name(home, name)
    check_room(home)
    path = home.rulesets / f"{normalize('NFC', name)}{SUFFIX}"
    write_new(home, path, text)
    return path


def write_new(home: Home, path: Path, text: str) -> None:
    with _reporting(Folders(home), path):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(exist_ok=False)  # claims the name, even against another process
        try:
            files.write_text(path, text)
        except BaseException:
            path.unlink()
            raise


def check_room(home: Home) -> None:
    folders = Folders(home)
    if home.confined and sum(map(folders.is_own, folders.files().values())) >= MAX_VISITOR_RULESETS:
        raise RulesetError(
            f"You can keep {MAX_VISITOR_RULESETS} house rules here. Delete one to make room."
        )


def free_name(home: Home, title: str) -> str:
    return name_like(title, Folders(home).files(), "house-rule")


def name_like(title: str, taken: Iterable[str], fallback: str) -> str:
    """An unused file name that is like the title."""
    stem = hyphenated(title, MAX_NAME - 4)
    if not stem or _WINDOWS_DEVICE.fullmatch(stem):
        stem = fallback
    taken = {*map(fold, taken)}
    names = (stem if number == 1 else f"{stem}-{number}" for number in count(1))
    return next(name for name in names if fold(name) not in taken)


def change(home: Home, path: Path, stated: Mapping[str, object]) -> None:
    """Have the file state just these dotted keys."""
    folders = _folders_owning(home, path)
    text = editing.edited_text(folders.read(path), stated)
    with _reporting(folders, path):
        files.write_text(path, text)


def _switches_file(path: Path) -> Path:
    return path.with_name(f".{path.name}.ideas")


def kept_switches(path: Path) -> dict[str, Edit]:
    """What a ruleset said before each of its ideas was switched on, as far as is known."""
    try:
        return TypeAdapter(dict[str, Edit]).validate_json(
            files.read_bytes(_switches_file(path), MAX_BYTES)
        )
    except (OSError, ValueError):
        return {}


def keep_switches(path: Path, switches: Mapping[str, Edit]) -> None:
    with suppress(OSError):  # without it, an idea goes off to the parent's values
        if switches:
            files.write_text(_switches_file(path), json.dumps(switches))
        else:
            _switches_file(path).unlink()


def delete(home: Home, path: Path) -> Path | None:
    """Take a ruleset off the list. Returns where the file is kept, except for a visitor."""
    folders = _folders_owning(home, path)
    if children := [
        name for name, other in folders.files().items() if _extends(folders, other, path)
    ]:
        raise RulesetError(f"Other rules build on these: {listing(map(quote, children))}.")
    keep_switches(path, {})
    return put_away(home, path)


def put_away(home: Home, path: Path) -> Path | None:
    with _reporting(Folders(home), path):
        if home.confined:
            path.unlink()
            return None
        spares = (path.with_name(f"{path.name}.deleted{number or ''}") for number in count())
        return path.rename(next(spare for spare in spares if not os.path.lexists(spare)))


def _extends(folders: Folders, child: Path, parent: Path) -> bool:
    """Whether one of the user's own working rulesets builds on the parent."""
    try:
        chain = read_chain(folders, child)
    except RulesetError:
        return False
    is_parent = real(parent) in map(real, chain.paths[:-1])
    return is_parent and folders.is_own(child) and chain.check()[0] is not None


def _folders_owning(home: Home, path: Path) -> Folders:
    folders = Folders(home)
    if not folders.is_own(path):
        raise RulesetError("These rules are not yours to change. Make a house rule from them.")
    return folders


def check_plain_name(name: str) -> None:
    """Raises `RulesetError` unless this is a safe name for a file on any system."""
    is_plain = (
        all(is_letter(each) or each in _PUNCTUATION for each in name)
        and name.strip(" .").lstrip("'-") == name
        and not _WINDOWS_DEVICE.fullmatch(name)
    )
    if not is_plain or is_path(name) or not 0 < len(normalize("NFC", name)) <= MAX_NAME:
        raise RulesetError(
            f"{quote(name)} cannot name a file. Use up to {MAX_NAME} letters, digits, spaces "
            f"and hyphens, with no folder or {SUFFIX}, like big-bangs."
        )


def check_name(home: Home, name: str) -> None:
    """Raises `RulesetError` unless a new ruleset can be called this."""
    check_plain_name(name)
    folders = Folders(home)
    for other, path in folders.files().items():
        if fold(other) == fold(name):
            raise RulesetError(
                f"The ruleset {quote(other)} already exists, in {folders.label(path)}. "
                "Choose another name."
            )


@contextmanager
def _reporting(folders: Folders, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        reason = files.why(error)
        raise RulesetError(f"{folders.label(path)} cannot be written: {reason}.") from None
