"""From a ruleset's name or path to its file."""

import os
import re
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from brick_tui.core import files
from brick_tui.core.errors import RulesetError
from brick_tui.core.files import real
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import clean, fold, quote
from brick_tui.storage.home import BUNDLED_RULESETS, Home

SUFFIX = ".toml"
MAX_BYTES = 256 * 1024
_ENDING = re.compile(r"(\.toml)+(\.txt)?$", re.IGNORECASE)  # Notepad adds an ending unseen

_INDEX = (BUNDLED_RULESETS / "index.txt").read_text(encoding="utf-8-sig").splitlines()
SHIPPED = tuple(name for line in _INDEX if (name := line.partition("#")[0].strip()))
"""The bundled rulesets, in the order that menus offer them."""


def is_path(name: str) -> bool:
    return "/" in name or "\\" in name or bool(_ENDING.search(name))


def name_of(path: Path) -> str:
    return normalize("NFC", _ENDING.sub("", path.name))


class Folders:
    """The folders that hold rulesets, as they were when this was made."""

    def __init__(self, home: Home) -> None:
        self.home = home
        folders = (home.rulesets, home.house_rulesets, BUNDLED_RULESETS)
        self._own_folder = real(home.rulesets)
        self._folders = [rulesets_in(folder) for folder in folders if folder]

    def files(self) -> dict[str, Path]:
        """Each name, and the file that it stands for."""
        return {name: path for listing in reversed(self._folders) for name, path in listing.items()}

    def is_own(self, path: Path) -> bool:
        """Whether the user may change this file. A checkout has theirs beside the bundled ones."""
        folder = real(path.parent)
        is_shipped = folder == real(BUNDLED_RULESETS) and path.stem in SHIPPED
        return folder == self._own_folder and not is_shipped

    def find(self, name: str, child: Path | None = None, chain: Collection[Path] = ()) -> Path:
        """The file for a name or path, which `child` extends if given. Raises `RulesetError`.

        `chain` holds the real paths of the files that build on it.
        """
        if is_path(name):
            return self._at_path(name, child)
        found = [path for listing in self._folders if (path := _named(listing, name))]
        if not found:
            raise RulesetError(self._unknown(name, child, chain))
        if child and fold(name_of(child)) == fold(name):
            found.reverse()  # a file that extends its own name gets the bundled one
        return next((path for path in found if real(path) not in chain), found[0])

    def label(self, path: Path) -> str:
        shown = self.home.show(path)
        return shown if shown.isprintable() else clean(shown)

    def read(self, path: Path) -> str:
        """Raises `RulesetError`."""
        try:
            return files.read_text(path, MAX_BYTES)
        except FileNotFoundError:
            raise RulesetError(f"There is no file {self.label(path)}.") from None
        except (OSError, ValueError) as error:
            raise RulesetError(f"{self.label(path)} cannot be read: {files.why(error)}.") from None

    def _at_path(self, name: str, child: Path | None) -> Path:
        if self.home.confined:
            raise RulesetError('Files cannot be opened here. Use a ruleset\'s name, like "creep".')
        if "\0" in name:
            raise RulesetError(f"{quote(name)} is not the name of a file.")
        if child is None:
            return _as_stored(Path(os.path.expanduser(name)))  # noqa: PTH111 (never raises)
        # A file written on Windows should work anywhere.
        return _as_stored(child.parent / os.path.expanduser(name.replace("\\", "/")))  # noqa: PTH111

    def _unknown(self, name: str, child: Path | None, chain: Collection[Path]) -> str:
        message = f"There is no ruleset {quote(name)}."
        names = [other for other, path in self.files().items() if real(path) not in chain]
        nearby = {} if self.home.confined else rulesets_in(child.parent if child else Path())
        if (path := _named(nearby, name)) and real(path) not in chain:
            return f"{message} Did you mean the file, {quote(path.name, 100)}?"
        if guess := closest(name, names):
            return message + did_you_mean(quote(guess))
        if child:
            return (
                f"{message} Add its file to your rulesets, or ask for these rules as one file, "
                'from "brick-tui rules export". Or build on other rules, such as "creep".'
            )
        return f"{message} Use one such as creep or warriors" + (
            "." if self.home.confined else f", or a path ending in {SUFFIX}."
        )


class BundledOnly(Folders):
    """For a file from elsewhere, whose parents are never this home's own rulesets.

    They are bundled, or came with it in its `folder`.
    """

    def __init__(self, home: Home, folder: Path | None) -> None:
        super().__init__(replace(home, confined=home.confined or folder is None))
        bundled = {name: BUNDLED_RULESETS / f"{name}{SUFFIX}" for name in SHIPPED}
        self._folders = [bundled, rulesets_in(folder) if folder else {}]

    def _unknown(self, name: str, child: Path | None, chain: Collection[Path]) -> str:
        return (
            f"These rules build on {quote(name)}, which did not come with them. Ask for them as "
            'one file, from Export under Rules or "brick-tui rules export".'
        )


def _as_stored(path: Path) -> Path:
    """A file that has been on a Mac may keep its accents apart from their letters."""
    ways = [path, *(Path(normalize(form, str(path))) for form in ("NFC", "NFD"))]
    ways += [path.parent / f"{way.name}{ending}" for ending in ("", ".txt") for way in ways]
    return next(filter(os.path.lexists, ways), path)


def rulesets_in(folder: Path) -> dict[str, Path]:
    try:
        names = sorted(entry.name for entry in os.scandir(folder) if not entry.is_dir())
    except OSError:
        return {}
    # Editors and macOS leave hidden files beside the real ones.
    paths = (folder / name for name in names if not name.startswith((".", "~$")))
    found: dict[str, Path] = {}
    for path in paths:
        if _ENDING.search(path.name):
            found.setdefault(name_of(path), path)
    return found


def _named(listing: dict[str, Path], name: str) -> Path | None:
    others = (path for stem, path in listing.items() if fold(clean(stem)) == fold(clean(name)))
    return listing.get(name) or next(others, None)
