"""What the set-up screen and the tutorial ask of each game."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple


class Setting(NamedTuple):
    """A rule that the set-up screen can change."""

    label: str
    key: str
    values: Mapping[Any, str] | Sequence[int]
    help: str
    only_if: tuple[str, object] | None = None


class Lesson(NamedTuple):
    """A small game for learning, and how it is set up."""

    settings: Mapping[str, object]
    seed: int


class GameSetup(NamedTuple):
    first_ruleset: str
    blurb: str
    settings: Sequence[Setting]
    head_starts: Sequence[Setting]
    lesson: Lesson
    has_direction: bool = False
    """Whether play may go either way round the table."""
    lively_ruleset: str = ""
    """One with twists, which stands beside the authors' game."""
