"""What the table asks of each game's view. A view draws and offers moves, and decides no rule."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from brick_tui.match import Match, Step
from brick_tui.ui.kit import Action, Canvas, Key, Rect


class Scene(NamedTuple):
    """What is on show, which may be behind the match while moves are animated."""

    shown: int
    """The number of moves that are fully shown."""
    state: Any
    step: Step | None = None
    """The move being animated, which starts from `state`."""
    progress: float = 0.0


class Controls(NamedTuple):
    """What the table lets a view do while it is this screen's move."""

    play: Callable[[str], object]
    roll: Action
    fight_on: Callable[[str | None], object]
    """Plays a move, if one is given, and then rolls until there is a decision."""
    odds: Callable[[str], str]
    """A move's odds, or "" until they are known."""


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


class GameView(ABC):
    first_ruleset: ClassVar[str]
    blurb: ClassVar[str]
    settings: ClassVar[Sequence[Setting]]
    head_starts: ClassVar[Sequence[Setting]]
    lesson: ClassVar[Lesson]
    has_figures: ClassVar[bool] = False

    def __init__(self, match: Match) -> None:
        self.match = match
        self.controls: Controls | None = None

    @classmethod
    @abstractmethod
    def draw_emblem(cls, canvas: Canvas, area: Rect, colour: str) -> None:
        """The game's own picture, at least 13 by 7."""

    @classmethod
    @abstractmethod
    def draw_preview(cls, canvas: Canvas, match: Match) -> None: ...

    @abstractmethod
    def duration(self, step: Step) -> float:
        """Seconds to animate a move for, at normal speed."""

    @abstractmethod
    def draw(self, canvas: Canvas, area: Rect, scene: Scene) -> Rect:
        """Draw the table. Returns the space left for the story."""

    def rewound(self) -> None:
        """The log's past has changed, so anything worked out from it is stale."""
        return

    def offer(self, controls: Controls | None) -> None:
        """Begin choosing a move in the match's current state, or with `None`, stop."""
        self.controls = controls

    @abstractmethod
    def keys(self) -> list[Key]:
        """The keys for choosing a move, while `controls` are offered."""

    def reading(self, scene: Scene) -> Mapping[str, tuple[str, Callable[[], list[str]]]]:
        """By key, the title and lines of anything else that there is to read."""
        return {}

    @abstractmethod
    def prompt(self) -> str:
        """What the player can do now, while `controls` are offered."""

    @abstractmethod
    def detail(self) -> str:
        """More on the move under the cursor, such as its odds."""

    @abstractmethod
    def point_at(self, move: str) -> None:
        """Put the cursor on a legal move, so that Enter plays it."""

    @abstractmethod
    def coach(self, scene: Scene) -> str:
        """What the tutorial says now."""

    @classmethod
    def key_help(cls) -> Sequence[tuple[str, str]]:
        """Keys and what they do, over a whole turn."""
        return ()
