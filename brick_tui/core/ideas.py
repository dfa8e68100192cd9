"""Ready-made house rules, which each game offers to be switched on and mixed."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

Changes = Mapping[str, object]
"""Values by dotted key. A whole entry, such as a rank, is added by a table and removed by False."""


@dataclass(frozen=True, eq=False)
class Idea:
    title: str
    blurb: str
    is_on: Callable[[Any], object]
    """From rules, to whether they have it."""
    on: Callable[[Any], Changes]
    """From rules, to what switches it on."""
    off: Callable[[Any, Any], Changes] | None = None
    """From rules and their parent, to what switches it off, if not undoing each key of `on`."""


@dataclass(frozen=True)
class Gallery:
    ideas: tuple[Idea, ...]
    fit: Callable[[Any], Changes]
    """From rules just after a switch, to what else must change for the ideas to go together."""
