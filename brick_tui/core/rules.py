"""The part of a ruleset that every game has."""

from collections.abc import Iterator
from typing import Annotated, Any, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from brick_tui.core.text import clean

FORMAT = 1
MAX_FACES = 100


class Problem(NamedTuple):
    """What is wrong with the setting at a dotted key."""

    key: str
    message: str


class Section(BaseModel):
    # Left to itself, pydantic would skip a misspelt key and read `true` as 1.
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


def faces_field(description: str) -> Any:
    # Not strict, so that a list from a file may become a tuple.
    return Field(strict=False, min_length=1, max_length=MAX_FACES, description=description)


class Rules(Section):
    format: int = Field(FORMAT, ge=FORMAT, le=FORMAT, description="The version of this format.")
    game: str
    name: Annotated[str, AfterValidator(clean)] = Field(
        min_length=1, max_length=100, description="The name shown in menus."
    )
    description: Annotated[str, AfterValidator(clean)] = Field(
        "", max_length=1000, description="A line that says what these rules are like."
    )

    @property
    def seats(self) -> range:
        """The numbers of players that can play."""
        raise NotImplementedError

    def problems(self) -> Iterator[Problem]:
        """Mistakes that lie between settings, such as a game that could never end."""
        raise NotImplementedError
