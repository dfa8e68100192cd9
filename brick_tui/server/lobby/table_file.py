"""The file beside a shared game's save: who owns each seat, and what the table allows."""

import json
from pathlib import Path
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from brick_tui.core import files
from brick_tui.core.engine import NOBODY
from brick_tui.core.errors import SaveError
from brick_tui.core.text import clean
from brick_tui.match import Match

FORMAT = 1
FILE_NAME = "table.json"
MOST_SEATS = 4
MAX_BYTES = 100_000

Text = Annotated[str, AfterValidator(clean)]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Options(_Part):
    listed: bool = False
    """Whether the lobby shows the table to everyone, so that its code is not needed."""
    hints: bool = False
    undo: bool = False


class Seat(_Part):
    name: Text = ""
    bot: Literal["random", "easy", "normal", "hard"] | None = None
    owner: Annotated[str, Field(pattern=r"^((key|guest)-[0-9a-f]{32})?$")] = ""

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
    format: Literal[1] = 1
    title: Text
    options: Options
    opener: str
    seats: tuple[Seat, ...] = Field(min_length=2, max_length=MOST_SEATS)
    played: float
    """When something last happened, in seconds since 1970."""
    standing: Standing | None = None
    """Absent while the table is in use, since a kill would leave it out of date."""
    handed_out: bool = False
    """Whether the finished game has been copied to its players' own saves."""

    @model_validator(mode="after")
    def _turn_is_a_seat(self) -> Self:
        if self.standing and not NOBODY <= self.standing.turn < len(self.seats):
            raise ValueError("no such seat")
        return self


def read_table_file(folder: Path) -> TableFile:
    try:
        data = json.loads(files.read_text(folder / FILE_NAME, MAX_BYTES))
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
        raise SaveError(f"The seats could not be saved: {files.why(error)}.") from None
