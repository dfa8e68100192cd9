"""What a list shows of one save."""

from dataclasses import dataclass
from pathlib import Path

from brick_tui.core.errors import SaveError
from brick_tui.core.text import capital, clean
from brick_tui.match import Match, savefile
from brick_tui.storage.saves.listing import Entry
from brick_tui.storage.saves.paths import SavePaths
from brick_tui.storage.saves.reading import read_save


@dataclass(frozen=True)
class Summary:
    entry: Entry
    match: Match | None
    """The game as it stands, without a log to replay. None if nothing opens."""
    problem: str = ""
    """What is wrong with the file. If there is a match all the same, it is the backup's."""

    @property
    def name(self) -> str:
        """What commands call it."""
        return clean(Path(self.entry.file_name).stem)

    @property
    def title(self) -> str:
        return title_of(self.match) if self.match else self.name

    @property
    def scores(self) -> list[tuple[str, int]]:
        if self.match is None:
            return []
        names = (player.name for player in self.match.players)
        return list(zip(names, self.match.engine.scores(self.match.state), strict=True))

    @property
    def last_move(self) -> str:
        return "".join(self.match.history[-1:]) if self.match else ""

    @property
    def status(self) -> str:
        """Who has won, or how far the game has come and whose move it is."""
        if (match := self.match) is None:
            return self.problem
        if match.outcome is not None:
            return match.verdict()
        stage = match.engine.stage(match.state)
        return f"{capital(stage)}, {match.players[match.state.seat].name} to move."


def title_of(match: Match) -> str:
    return match.title or match.rules.name


def summarise(paths: SavePaths, entry: Entry) -> Summary:
    try:
        found = read_save(paths, entry.path, savefile.glance)
    except SaveError as error:
        return Summary(entry, None, str(error))
    return Summary(entry, found.match, " ".join(found.notices))
