"""Finding saves, and opening them."""

import os
import secrets
from dataclasses import replace
from difflib import get_close_matches
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from brick_tui.core.errors import SaveError
from brick_tui.core.files import real
from brick_tui.core.text import clean, fold, listing, quote
from brick_tui.match import Match, savefile
from brick_tui.storage.home import BUNDLED_SAMPLES, Home
from brick_tui.storage.saves.listing import Entry, entries_in
from brick_tui.storage.saves.paths import SUFFIX, SavePaths, files_in, is_sample
from brick_tui.storage.saves.reading import Found, read_save
from brick_tui.storage.saves.results import Results, result_of
from brick_tui.storage.saves.slot import SaveSlot, stem_for
from brick_tui.storage.saves.summary import Summary, summarise

_MOST_NAMED = 3


class Opened(NamedTuple):
    match: Match
    slot: SaveSlot
    notices: list[str]
    """What the player should be told, such as that the backup was used."""


class SaveFolder:
    def __init__(self, home: Home) -> None:
        self.home = home
        self.paths = SavePaths(home)
        self._briefly = SavePaths(replace(home, confined=True))  # a list names files without paths

    def entries(self) -> list[Entry]:
        """The player's saves, the most recently played first. Only their first lines are read."""
        return entries_in(self.home.saves, self.paths)

    def samples(self) -> list[Entry]:
        """The bundled campaigns, those with a move to make first."""
        entries = entries_in(BUNDLED_SAMPLES, self.paths)
        return sorted(entries, key=lambda entry: (entry.finished, entry.file_name))

    def summary(self, entry: Entry) -> Summary:
        """Never fails: a save that does not open has a `problem`."""
        return summarise(self._briefly, entry)

    def new(self, match: Match) -> SaveSlot:
        """A slot for a game that has none yet. Never fails: a problem shows on writing."""
        return SaveSlot(self.paths, self.paths.unused(stem_for(match.game.key, match.id)))

    def latest(self, finished_too: bool = False) -> tuple[Path, Match] | None:
        """The most recently played game that is unfinished and opens, without claiming it."""
        path, found, _ = self._search(finished_too)
        return (path, found.match) if path and found else None

    def read(self, save: str | Path | None = None) -> tuple[Match, list[str]]:
        """A game to look at, and what the player should be told. Raises `SaveError`.

        `save` is a name, a title or a path. None means the latest game, finished or not.
        """
        _, found = self._choose(save, finished_too=True)
        return found.match, found.notices

    def open(self, save: str | Path | None = None) -> Opened:
        """Claim a save, by name, title or path, to play on. Raises `SaveError`.

        None means the latest unfinished game, or the latest game if all are finished.
        """
        path, found = self._choose(save, finished_too=False)
        match, notices = found.match, found.notices
        if is_sample(path):
            match.id = secrets.token_hex(8)
            slot = self.new(match)
            notices.append("This is your own copy of the sample.")
        else:
            slot = SaveSlot(self.paths, found.path, found.contents)
            if not self.home.confined:  # a visitor takes the game over from their earlier visit
                slot.claim()
        slot.counted = result_of(match)
        Results(self.home).catch_up()
        return Opened(match, slot, notices)

    def _choose(self, save: str | Path | None, finished_too: bool) -> tuple[Path, Found]:
        if save is not None:
            path = self.find(save)
            return path, self._read(path)
        latest, found, skipped = self._search(finished_too)
        if found is None and not skipped and not finished_too:
            latest, found, skipped = self._search(finished_too=True)
        if len(skipped) > _MOST_NAMED:
            skipped[_MOST_NAMED:] = [f"{len(skipped) - _MOST_NAMED} more cannot be opened."]
        if latest is None or found is None:
            raise SaveError(" ".join(skipped) or "There is no saved game yet. Start a new one.")
        if skipped:
            skipped.append(f"The latest game that opens is {self.paths.show(latest)}.")
        return latest, found._replace(notices=skipped + found.notices)

    def _search(self, finished_too: bool) -> tuple[Path | None, Found | None, list[str]]:
        """The latest game that opens, and why each later one does not."""
        skipped: list[str] = []
        for entry in self.entries():
            if not finished_too and entry.finished:
                continue
            try:
                found = self._read(entry.path)
            except SaveError as error:
                if str(error) not in skipped:  # a recovered game is reached by two files
                    skipped.append(str(error))
                continue
            if finished_too or found.match.outcome is None:
                return entry.path, found, skipped
        return None, None, skipped

    def _read(self, path: Path) -> Found:
        found = read_save(self.paths, path)
        if not found.match.log.moves and savefile.CORRECTED in dict(found.match.notes).values():
            found.notices.append(savefile.CORRECTED)
        return found

    def find(self, save: str | Path) -> Path:
        """The file that a name, a title or a path means. Raises `SaveError`."""
        text = os.fspath(save)
        if self.home.confined:
            # Only the program itself passes a Path, and only one that it had from this folder.
            if isinstance(save, Path) and real(save).parent == real(self.home.saves):
                return save
            if isinstance(save, Path) and is_sample(save):
                return save
        elif "\0" not in text:
            path = Path(os.path.expanduser(text))  # noqa: PTH111 (never raises)
            if os.path.lexists(path) and not os.path.isdir(path):  # noqa: PTH112 (never raises)
                return path.absolute()
            if path.suffix.lower() == SUFFIX:  # its name may be stored in another Unicode form
                for item in files_in(path.parent):
                    if normalize("NFC", item.name) == normalize("NFC", path.name):
                        return Path(item.path).absolute()
        if (named := self._by_name(text)) is not None:
            return named
        raise SaveError(self._not_found(text))

    def _by_name(self, text: str) -> Path | None:
        saves = self.entries()
        wanted = fold(clean(text))
        for spelt in (str, fold):
            for entry in saves + self.samples():
                if spelt(text) in (spelt(entry.file_name), spelt(entry.path.stem)):
                    return entry.path
        titled = [
            summary
            for summary in map(self.summary, saves if wanted else ())
            if summary.match and fold(summary.match.title) == wanted
        ]
        titled = [summary for summary in titled if not summary.problem] or titled
        if len(titled) > 1:
            names = listing((summary.name for summary in titled[:_MOST_NAMED]), "or")
            raise SaveError(f"Several games are called {quote(text)}. Name one, such as {names}.")
        return titled[0].entry.path if titled else None

    def _not_found(self, text: str) -> str:
        if self.home.confined:
            return "You have no save of that name."
        if os.path.isdir(text):  # noqa: PTH112 (never raises)
            return f"{quote(text, 300)} is a folder, not a save."
        names = [entry.path.stem for entry in self.entries() + self.samples()]
        close = get_close_matches(text[:100], names, n=1, cutoff=0.75)
        hint = f"Did you mean {quote(close[0], 100)}?" if close else '"brick-tui saves" lists them.'
        return f"There is no save {quote(text, 300)}. {hint}"
