"""Tables whose names a ruleset's author chooses, such as ranks and squares."""

import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeVar, cast, get_args

from pydantic import GetCoreSchemaHandler
from pydantic_core import CoreSchema, core_schema

Name = TypeVar("Name", bound=str)
Entry = TypeVar("Entry")


def is_letter(character: str) -> bool:
    """Whether it is a letter or digit of any script, or a mark that goes on one."""
    return unicodedata.category(character)[0] in "LMN"


def hyphenated(title: str, most: int) -> str:
    """A name made of a title's words, or "" if it has none."""
    letters = (each if is_letter(each) else " " for each in title.lower().replace("'", ""))
    return "-".join("".join(letters).split())[:most].strip("-")


class Named(Mapping[Name, Entry]):
    """A read-only mapping that can be hashed and pickled, and whose order counts.

    `ranks.basic` is `ranks["basic"]`, for any name that is not a method of a mapping.
    """

    __slots__ = ("_entries",)

    def __init__(self, entries: Mapping[Name, Entry] | Iterable[tuple[Name, Entry]] = ()) -> None:
        self._entries = dict(entries)

    def __getitem__(self, name: Name) -> Entry:
        return self._entries[name]

    def __getattr__(self, name: str) -> Entry:
        try:
            return self._entries[cast(Name, name)]
        except KeyError:
            raise AttributeError(name) from None

    def __iter__(self) -> Iterator[Name]:
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Named):
            return list(self._entries.items()) == list(other._entries.items())
        return self._entries == other

    def __hash__(self) -> int:
        return hash(tuple(self._entries.items()))

    def __repr__(self) -> str:
        return repr(self._entries)

    def __reduce__(self) -> tuple[Any, ...]:
        return Named, (self._entries,)

    @classmethod
    def __get_pydantic_core_schema__(cls, source: Any, handler: GetCoreSchemaHandler) -> CoreSchema:
        names, entries = map(handler.generate_schema, get_args(source))
        table = core_schema.dict_schema(names, entries, strict=False)
        as_table = core_schema.wrap_serializer_function_ser_schema(
            lambda named, serialise: serialise(dict(named)), schema=table
        )
        return core_schema.no_info_after_validator_function(cls, table, serialization=as_table)
