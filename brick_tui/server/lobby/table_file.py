"""The file beside a shared game's save: who owns each seat, and what the table allows."""

from itertools import chain
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from brick_tui.core import files
from brick_tui.core.engine import NOBODY
from brick_tui.core.errors import SaveError
from brick_tui.core.players import MAX_NAME, MAX_SEATS, BotLevel
from brick_tui.core.text import clean
from brick_tui.match import Match
from brick_tui.match.saveformat import Slug
from brick_tui.table.clock import LONGEST_LIMIT

FORMAT = 3
FILE_NAME = "table.json"
MAX_BYTES = 100_000

Text = Annotated[str, AfterValidator(clean)]
Moment = Annotated[float, Field(allow_inf_nan=False)]  # in seconds since 1970


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Options(_Part):
    listed: bool = False
    """Whether the lobby shows the table to everyone, so that its code is not needed."""
    hints: bool = False
    undo: bool = False
    time_limit: int = Field(default=0, ge=0, le=LONGEST_LIMIT)
    """Seconds for a move, or 0 for as long as it takes."""


class Seat(_Part):
    name: Text = Field(default="", max_length=MAX_NAME)
    bot: BotLevel | None = None
    rival: Slug = ""
    colour: Slug = ""
    owner: Annotated[str, Field(pattern=r"^((key|guest|web)-[0-9a-f]{32}|host)?$")] = ""

    @property
    def free(self) -> bool:
        return not (self.bot or self.owner)


class Standing(_Part):
    """What the lobby says of a game, kept so that it need not open the save."""

    turn: int
    stage: Text
    verdict: Text

    @classmethod
    def of(cls, match: Match) -> "Standing":
        state = match.state
        return cls(turn=state.seat, stage=match.engine.stage(state), verdict=match.verdict())


class TableFile(_Part):
    """Each format has only added keys, so older ones are read as they are."""

    format: Annotated[Literal[1, 2, 3], AfterValidator(lambda _: FORMAT)] = 3
    title: Text
    differences: tuple[Text, ...] | None = None
    """How the rules differ from a bundled ruleset, in sentences. None until that is worked out."""
    options: Options
    opener: str
    seats: tuple[Seat, ...] = Field(min_length=2, max_length=MAX_SEATS)
    teams: tuple[tuple[int, ...], ...] = ()
    """The seats that win together, if any do."""
    played: Moment
    """When something last happened."""
    waiting_since: Moment | None = None
    """When the wait for this move began, if there is a time limit."""
    handed_over: tuple[int, ...] = ()
    """The seats that a bot plays until their owners come back."""
    agreed: tuple[int, ...] = ()
    """The seats that have offered to end the game."""
    standing: Standing | None = None
    """Absent while the table is in use, since a kill would leave it out of date."""
    copied: tuple[str, ...] = ()
    """The players who have been given the finished game, among their own saves."""
    handed_out: bool = False
    """Whether all of them have."""

    @model_validator(mode="after")
    def _turn_is_a_seat(self) -> Self:
        if self.standing and not NOBODY <= self.standing.turn < len(self.seats):
            raise ValueError("no such seat")
        if self.teams and sorted(chain(*self.teams)) != list(range(len(self.seats))):
            raise ValueError("the teams are not these seats")
        return self


def read_table_file(folder: Path) -> TableFile:
    try:
        data = files.read_json(folder / FILE_NAME, MAX_BYTES)
        version = data.get("format") if isinstance(data, dict) else None
        if isinstance(version, int) and version > FORMAT:
            raise SaveError(f"its {FILE_NAME} has format {version}, from a newer Brick TUI")
        return TableFile.model_validate(data)
    except OSError as error:
        raise SaveError(f"its {FILE_NAME} cannot be read: {files.why(error)}") from None
    except (ValueError, RecursionError):
        raise SaveError(f"its {FILE_NAME} is damaged") from None


def write_table_file(folder: Path, file: TableFile) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        files.write_text(folder / FILE_NAME, file.model_dump_json(indent=2) + "\n")
    except OSError as error:
        raise SaveError(f"The table could not be saved: {files.why(error)}.") from None
