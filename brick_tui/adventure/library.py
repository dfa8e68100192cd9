"""The adventures that one home can play."""

from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from brick_tui.adventure.earlier_road import as_it_was_begun
from brick_tui.adventure.reading import read_adventure
from brick_tui.adventure.stages import Adventure, Stage
from brick_tui.core.errors import RulesetError
from brick_tui.core.files import real
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import clean, fold, listing, quote
from brick_tui.match import Match
from brick_tui.rulesets.chain import read_file
from brick_tui.rulesets.lookup import Folders, is_path, name_of, rulesets_in
from brick_tui.storage.home import ADVENTURES, BUNDLED_RULESETS, Home

USUAL = "baseplate-road"
FOR_TWO = "runaway-egg"
BUNDLED = (USUAL, FOR_TWO)


class Listed(NamedTuple):
    key: str
    path: Path
    adventure: Adventure | None
    error: str = ""


class Adventures:
    def __init__(self, home: Home) -> None:
        self.home = home

    def files(self) -> dict[str, Path]:
        """By name, the bundled ones first. The home's own outrank the host's and the bundled."""
        folders = filter(None, (BUNDLED_RULESETS, self.home.house_rulesets, self.home.rulesets))
        found = {
            _key(path): path
            for folder in folders
            for path in rulesets_in(folder / ADVENTURES).values()
        }
        return dict(sorted(found.items(), key=lambda item: (item[0] not in BUNDLED, item[0])))

    def find(self, name: str) -> Path:
        """By name or path. Raises `RulesetError`."""
        if is_path(name):
            return Folders(self.home).find(name)
        files = self.files()
        if path := files.get(fold(clean(name))):
            return path
        guess = closest(name, files)
        advice = did_you_mean(quote(guess)) if guess else f" Use {clean(listing(files, 'or'))}."
        raise RulesetError(f"There is no adventure {quote(name)}.{advice}")

    def load(self, name: str = USUAL) -> Adventure:
        """By name or path. Raises `RulesetError`."""
        return self.read(self.find(name))

    def listed(self) -> list[Listed]:
        """Broken ones too."""
        listed = []
        for key, path in self.files().items():
            try:
                listed.append(Listed(key, path, self.read(path)))
            except RulesetError as error:
                listed.append(Listed(key, path, None, str(error)))
            except Exception as error:  # whatever one file sets off, the others are still offered
                listed.append(Listed(key, path, None, f"It cannot be checked: {error!r:.200}"))
        return listed

    def stage_of(self, match: Match) -> tuple[Adventure, Stage] | None:
        """The stage that a game is of, if it is still to be found, even in a renamed file."""
        if (place := match.adventure) is None:
            return None
        files = self.files()
        own = [key for key in files if key not in BUNDLED]
        for key in [place.adventure] if place.adventure in files else own:
            with suppress(RulesetError):
                adventure = self.read(files[key])
                stage = adventure.stage_named(place.stage)
                if stage and stage.rules.game == match.rules.game:
                    return adventure, as_it_was_begun(stage, match) if key == USUAL else stage
        return None

    def read(self, path: Path) -> Adventure:
        if _key(path) in BUNDLED and real(path.parent) == real(BUNDLED_RULESETS / ADVENTURES):
            return _bundled(path, path.stat().st_mtime_ns)
        return _read(self.home, path)


def _key(path: Path) -> str:
    return fold(clean(name_of(path)))


def _read(home: Home, path: Path) -> Adventure:
    return read_adventure(home, read_file(Folders(home), path), path, _key(path))


@lru_cache(maxsize=len(BUNDLED))
def _bundled(path: Path, _version: int) -> Adventure:
    # On the bundled rulesets, so that a house rule called "creep" cannot change its climb.
    return _read(Home(BUNDLED_RULESETS.parent), path)
