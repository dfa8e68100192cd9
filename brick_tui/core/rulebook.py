"""The shape of a rulebook, which each game writes from a ruleset's own values."""

from typing import NamedTuple


class Rule(NamedTuple):
    text: str
    keys: tuple[str, ...] = ()
    """The dotted keys that the text depends on."""
    verbatim: bool = False
    """Keep the line breaks, as in a map."""


class Chapter(NamedTuple):
    title: str
    rules: list[Rule]
