"""The part of a ruleset that every game has, and the means to declare the rest.

A setting is declared once, as a pydantic field with a description and limits. These marks in its
`json_schema_extra` say what else messages, the editor and the manual need to know:

    x-allowed      what it may be, in words, where the limits do not say
    x-cosmetic     it makes no difference to play
    x-faces        it is a list of a die's faces
    x-follows      the key whose value it takes until it is stated
    x-names-of     its items, or its entries' names, name entries of that table
    x-repeats      an item may be in its list many times
    x-on           it is an action: the names and values that switch it on
    x-symbols      it is a map: each standard symbol and its meaning, with plain ground first
    x-drawn-on     it is a symbol on the map at that key

and on a table whose entries the author names:

    x-names        what they may be called, in words
    x-noun         what to call one, as in "a rank"
    x-placeholder  what stands for any name, if not NAME
    x-fixed        those that every ruleset has
    x-new          a good name for one more, and the values that it starts with
"""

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
    """What is wrong with the setting at a dotted key, and once it is known, where."""

    key: str
    message: str
    related: tuple[str, ...] = ()
    """Other keys or tables that play a part. The last file to change any is the one to fix."""
    row: int | None = None
    """The row within a map, from 0."""
    file: str = ""
    line: int = 0
    """From 1, or 0 where no line is to blame."""

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return ": ".join(part for part in (place, self.key, self.message) if part)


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


def named_field(description: str, most: int, marks: dict[str, Any], **more: Any) -> Any:
    """A table whose entries the author names."""
    return Field(
        default_factory=Named,
        max_length=most,
        description=description,
        json_schema_extra={"maxProperties": most, **marks},
        **more,
    )


def action_field(action: type[Section], description: str, **when_on: Any) -> Any:
    """A table that is off by default. `when_on` are good values, the first of which turns it on."""
    marks: dict[str, Any] = {"x-on": [list(pair) for pair in when_on.items()]}
    return Field(default_factory=action, description=description, json_schema_extra=marks)


def list_field(description: str, example: Sequence[object], most: int, **more: Any) -> Any:
    # Not strict, so that a list from a file may become a tuple.
    return Field(
        strict=False, max_length=most, description=description, examples=[list(example)], **more
    )


def faces_field(
    description: str,
    example: Sequence[int | str] = (1, 2, 3, 4, 5, 6),
    marks: Mapping[str, Any] | None = None,
    **more: Any,
) -> Any:
    more = {"min_length": 1, "json_schema_extra": {"x-faces": True, **(marks or {})}, **more}
    return list_field(description, example, MAX_FACES, **more)


def optional_faces_field(description: str, example: Sequence[int | str]) -> Any:
    return faces_field(description, example, default=(), min_length=0)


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

    @property
    def twisted(self) -> bool:
        """Whether it has twists, which only the engine understands."""
        return False

    @property
    def cooperative(self) -> bool:
        """Whether a twist lets everyone win together."""
        return False

    def sides(self, seats: int) -> tuple[tuple[int, ...], ...]:
        """The seats, counted from 0, that win together."""
        return tuple((seat,) for seat in range(seats))
