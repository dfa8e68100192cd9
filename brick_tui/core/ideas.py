"""Ready-made house rules, which each game offers to be switched on and mixed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

Changes = Mapping[str, object]
"""Values by dotted key."""


@dataclass(frozen=True, eq=False)
class Idea:
    """One file of `rulesets/gallery`. What follows `values` is its table `[idea]`."""

    title: str
    blurb: str
    values: Changes
    order: int = 50
    picture: list[str] = field(default_factory=list)
    scale: Mapping[str, Any] = field(default_factory=dict)
    """For a value that suits the base game, the settings that it grows and shrinks with."""
    scatter: Mapping[str, int] = field(default_factory=dict)
    """How many squares of each of its kinds to paint."""
    houses: int = 0
    """How many houses the map must have."""


@dataclass(frozen=True)
class Gallery:
    """What a game must do itself, so that ideas suit any of its rulesets."""

    fit: Callable[[Any, Any], Changes]
    """From rules before and after a change, to what else must change with it."""
    paint: Callable[[Any, Idea, bool], Changes] = lambda _rules, _idea, _on: {}
    """From rules, to the map with an idea on or off, unless it is so already."""
