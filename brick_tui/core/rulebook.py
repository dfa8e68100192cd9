"""The rules in words, as each game writes them from a ruleset's own values."""

from collections.abc import Iterable
from typing import NamedTuple


class Rule(NamedTuple):
    text: str
    keys: tuple[str, ...] = ()
    """The dotted keys that it puts in force. Changing one that no rule lists gets a warning."""
    verbatim: bool = False
    """Keep the line breaks, as in a map."""
    changed: bool = False
    """It is not so in the parent ruleset."""


class Chapter(NamedTuple):
    title: str
    rules: list[Rule]


def keys_in(table: str, *names: str) -> tuple[str, ...]:
    return tuple(f"{table}.{name}" for name in names)


def faces_in_words(faces: Iterable[object]) -> str:
    return ", ".join(map(str, faces))
