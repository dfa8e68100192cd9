"""The part of a ruleset that every game has."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from brick_tui.core.text import clean

FORMAT = 1
MAX_FACES = 100


class Problem(NamedTuple):
    """What is wrong with the setting at a dotted key."""

    key: str
    message: str
    related: tuple[str, ...] = ()
    """Other settings that play a part. The last file to change any of them is the one to fix."""
    row: int | None = None
    """The line within a value of several lines, from 0."""


class Problems(ValueError):
    """Lets a validator report all that is wrong with one value."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(" ".join(problem.message for problem in problems))
        self.problems = problems


class Section(BaseModel):
    # Left to itself, pydantic would skip a misspelt key and read `true` as 1.
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, defer_build=True)


def faces_field(description: str, example: Sequence[int | str] = (1, 2, 3, 4, 5, 6)) -> Any:
    # Not strict, so that a list from a file may become a tuple.
    return Field(
        strict=False,
        min_length=1,
        max_length=MAX_FACES,
        description=description,
        examples=[list(example)],
    )


def _one_line(value: object) -> object:
    return clean(value) if isinstance(value, str) else value


class Rules(Section):
    format: int = Field(FORMAT, ge=FORMAT, le=FORMAT, description="The version of this format.")
    game: str
    name: Annotated[str, Field(min_length=1, max_length=100), BeforeValidator(_one_line)] = Field(
        description="The name shown in menus.", examples=["Big bangs"]
    )
    description: Annotated[str, Field(max_length=1000), BeforeValidator(_one_line)] = Field(
        "", description="A line that says what these rules are like."
    )

    @property
    def seats(self) -> range:
        """The numbers of players that can play."""
        raise NotImplementedError

    def problems(self) -> Iterator[Problem]:
        """Mistakes that lie between settings, such as a game that could never end."""
        raise NotImplementedError

    def warnings(self) -> Iterator[Problem]:
        """What is allowed, but may not be what the author meant."""
        raise NotImplementedError
