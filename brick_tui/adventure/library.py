"""The adventures that one home can play."""

from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from brick_tui.adventure.reading import read_adventure
from brick_tui.adventure.stages import Adventure
from brick_tui.core.errors import RulesetError
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import clean, fold, listing, quote
from brick_tui.rulesets.lookup import Shelves, is_path, real, rulesets_in
from brick_tui.storage.home import ADVENTURES, BUNDLED_RULESETS, Home

USUAL = "baseplate-road"


class Listed(NamedTuple):
    key: str
    path: Path
    adventure: Adventure | None
    error: str = ""


class Adventures:
    def __init__(self, home: Home) -> None:
        self.home = home

    def files(self) -> dict[str, Path]:
        """By name, the usual one first. The home's own outrank the host's and the bundled ones."""
        folders = filter(None, (BUNDLED_RULESETS, self.home.house_rulesets, self.home.rulesets))
        found = {
            fold(name): path
            for folder in folders
            for name, path in rulesets_in(folder / ADVENTURES).items()
        }
        return dict(sorted(found.items(), key=lambda item: (item[0] != USUAL, item[0])))

    def load(self, name: str = USUAL) -> Adventure:
        """By name or path. Raises `RulesetError`."""
        if is_path(name):
            return self._read(Shelves(self.home).find(name))
        files = self.files()
        if path := files.get(fold(name)):
            return self._read(path)
        guess = closest(name, files)
        advice = did_you_mean(quote(guess)) if guess else f" Use {clean(listing(files, 'or'))}."
        raise RulesetError(f"There is no adventure {quote(name)}.{advice}")

    def listed(self) -> list[Listed]:
        listed = []
        for key, path in self.files().items():
            try:
                listed.append(Listed(key, path, self._read(path)))
            except RulesetError as error:
                listed.append(Listed(key, path, None, str(error)))
        return listed

    def _read(self, path: Path) -> Adventure:
        if real(path) == real(BUNDLED_RULESETS / ADVENTURES / f"{USUAL}.toml"):
            return _bundled(path, path.stat().st_mtime_ns)
        return read_adventure(self.home, path, fold(path.stem))


@lru_cache(maxsize=1)
def _bundled(path: Path, _version: int) -> Adventure:
    # On the bundled rulesets, so that a house rule called "creep" cannot change its climb.
    return read_adventure(Home(BUNDLED_RULESETS.parent), path, USUAL)
