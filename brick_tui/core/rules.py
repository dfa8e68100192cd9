"""The part of a ruleset that every game has."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Any, NamedTuple, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    ValidationInfo,
    model_serializer,
)

from brick_tui.core.named import Named
from brick_tui.core.text import clean

FORMAT = 1
MAX_FACES = 100
FOLLOWS = "x-follows"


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


class Follower(Section):
    """A table in which a setting marked with `follows` takes another's value until it is stated.

    A dump leaves those out, so that they go on following when the dump is changed.
    """

    def _unstated(self) -> Iterator[tuple[str, str]]:
        for name, field in type(self).model_fields.items():
            marks = field.json_schema_extra
            if isinstance(marks, dict) and FOLLOWS in marks and name not in self.model_fields_set:
                yield name, str(marks[FOLLOWS])

    def following(self, tables: Mapping[str, Section]) -> Self:
        values = dict(self)
        for name, leader in self._unstated():
            table, _, setting = leader.partition(".")
            values[name] = getattr(tables.get(table), setting, values[name])
        return self.model_construct(self.model_fields_set, **values)

    @model_serializer(mode="wrap")
    def _without_unstated(self, serialise: SerializerFunctionWrapHandler) -> Any:
        unstated = dict(self._unstated())
        return {name: value for name, value in serialise(self).items() if name not in unstated}


F = TypeVar("F", bound=Follower)


def follows(key: str) -> dict[str, Any]:
    return {FOLLOWS: key}


def follow(entries: Named[str, F], info: ValidationInfo) -> Named[str, F]:
    """A validator that fills in each entry from the tables declared before it."""
    return Named((name, entry.following(info.data)) for name, entry in entries.items())


def named_field(description: str, names: str, example: str, most: int, **more: Any) -> Any:
    """A table of one's own entries. `names` says what they may be called."""
    marks: dict[str, Any] = {"x-names": names, "x-example": example}
    return Field(
        default_factory=Named,
        max_length=most,
        description=description,
        json_schema_extra=marks,
        **more,
    )


def list_field(description: str, example: Sequence[object], most: int, **more: Any) -> Any:
    # Not strict, so that a list from a file may become a tuple.
    return Field(
        strict=False, max_length=most, description=description, examples=[list(example)], **more
    )


def faces_field(
    description: str, example: Sequence[int | str] = (1, 2, 3, 4, 5, 6), **more: Any
) -> Any:
    return list_field(description, example, MAX_FACES, **{"min_length": 1, **more})


def optional_faces_field(description: str, example: Sequence[int | str]) -> Any:
    return list_field(description, example, MAX_FACES, default=())


def _one_line(value: object) -> object:
    return clean(value) if isinstance(value, str) else value


OneLine = BeforeValidator(_one_line)


class Rules(Section):
    format: int = Field(FORMAT, ge=FORMAT, le=FORMAT, description="The version of this format.")
    game: str
    name: Annotated[str, Field(min_length=1, max_length=100), OneLine] = Field(
        description="The name shown in menus.", examples=["Big bangs"]
    )
    description: Annotated[str, Field(max_length=1000), OneLine] = Field(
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
