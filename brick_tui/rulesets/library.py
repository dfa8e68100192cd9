"""The rulesets that one home can play."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.rulesets.chain import Chain, read_chain
from brick_tui.rulesets.document import Document
from brick_tui.rulesets.lookup import SHIPPED, BundledOnly, Folders
from brick_tui.storage.home import BUNDLED_RULESETS, Home

SET_FLAG = "--set"


class Listed(NamedTuple):
    name: str
    path: Path
    bundled: bool
    """It came with the program or from the host, so it is not this user's to change."""
    rules: Rules | None
    error: str
    chain: Chain | None = None


class Rulesets:
    def __init__(self, home: Home) -> None:
        self.home = home

    def load(self, name: str, settings: Mapping[str, object] | None = None) -> Rules:
        """The rules with this name or path, and these `--set` values. Raises `RulesetError`."""
        return self.chain(name, settings).rules()

    def chain(self, name: str, settings: Mapping[str, object] | None = None) -> Chain:
        """The files behind a ruleset, not yet checked. Raises `RulesetError` if there is none."""
        folders = Folders(self.home)
        return read_chain(folders, folders.find(name)).with_settings(settings or {}, SET_FLAG)

    def read(self, path: Path) -> Chain:
        return read_chain(Folders(self.home), path)

    def embedded(self, part: Document, path: Path | None, foreign: bool = False) -> Chain:
        """A house rule that is already read, such as one table of the file at `path`.

        If it is `foreign`, it does not build on any ruleset of this home's own.
        """
        folders = BundledOnly(self.home, path and path.parent) if foreign else Folders(self.home)
        return read_chain(folders, path or Path(part.label), part)

    def listed(self) -> list[Listed]:
        """Every ruleset, broken ones too, in the order that menus offer them."""
        folders = Folders(self.home)
        found = [_listed(folders, name, path) for name, path in folders.files().items()]
        return sorted(found, key=_menu_order)


@cache
def bundled(name: str) -> Rules:
    """One of the rulesets that come with the program, whatever a home has of that name."""
    folders = BundledOnly(Home(BUNDLED_RULESETS.parent), None)
    return read_chain(folders, folders.find(name)).rules()


def _listed(folders: Folders, name: str, path: Path) -> Listed:
    bundled = not folders.is_own(path)
    try:
        chain = read_chain(folders, path)
        return Listed(name, path, bundled, chain.rules(), "", chain)
    except RulesetError as error:
        return Listed(name, path, bundled, None, str(error))
    except Exception as error:  # whatever one file sets off, the others are still offered
        return Listed(name, path, bundled, None, f"This file cannot be checked: {error!r:.200}")


def _menu_order(entry: Listed) -> tuple[int, int, str]:
    game = list(GAMES).index(entry.rules.game) if entry.rules else len(GAMES)
    place = SHIPPED.index(entry.name) if entry.name in SHIPPED else len(SHIPPED)
    return game, place, entry.name.casefold()
