"""The folder of saved games."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.match import Match, savefile
from brick_tui.storage.home import Home


class SaveSlot:
    """The file that one running game is saved to."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def prepare(self, match: Match) -> Callable[[], None]:
        """Capture the match now. The result writes it, on any thread, or raises `SaveError`."""
        text = savefile.encode(match)

        def write() -> None:
            try:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                files.write_text(self.path, text)
            except OSError as error:
                raise SaveError(f"The game could not be saved: {error.strerror}.") from None

        return write

    def close(self) -> None:
        """Let another process take the save."""


class Opened(NamedTuple):
    match: Match
    slot: SaveSlot
    notices: list[str]
    """What the player should be told, such as that the backup was used."""


class SaveFolder:
    def __init__(self, home: Home) -> None:
        self.home = home

    def new(self, match: Match) -> SaveSlot:
        """A slot for a game that has none yet. Never fails: a problem shows on writing."""
        return SaveSlot(self.home.saves / f"{match.game.key}-{match.id}.json")

    def latest(self) -> tuple[Path, Match] | None:
        """The most recently played game that is unfinished and opens, without claiming it."""
        for path in sorted(self.home.saves.glob("*.json"), key=lambda p: -p.stat().st_mtime):
            if (match := Match.load(path)).outcome is None:
                return path, match
        return None

    def open(self, save: str | Path) -> Opened:
        """Claim a save, by name or path, to play on. Raises `SaveError`."""
        return Opened(Match.load(save), SaveSlot(Path(save)), [])
