"""What the table asks of each game's view. A view shows and offers moves, and decides no rule."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, NamedTuple

from textual import getters
from textual.geometry import Size
from textual.message import Message
from textual.widget import Widget

from brick_tui.match import Match, Step
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.games.rival_face import RivalFace
from brick_tui.ui.widgets.story import Story
from brick_tui.ui.widgets.text import Line


class Scene(NamedTuple):
    """What is on show, which may be behind the match while moves are animated."""

    shown: int
    """The number of moves that are fully shown."""
    state: Any
    step: Step | None = None
    """The move being animated, which starts from `state`."""
    progress: float = 0.0


class Staging(NamedTuple):
    """What a stage of an adventure changes at the table."""

    scenery: str = ""
    """A key of `art.scenery.SCENERIES`."""
    helpful_cursor: bool = True
    """Whether the cursor may start on a good move."""
    boss: tuple[str, str] | None = None
    """A foe whom both sides fight: the table's counter that is its health, and a rank's look."""


Odds = Callable[[str], str]
"""A move's odds, or "" until they are known."""


class GameView(Widget, can_focus=True):
    """A game's panels, with the `story` among them. Its bindings are the keys for a move."""

    DEFAULT_CSS = "GameView { height: 1fr; }"
    ALLOW_SELECT = False
    app = getters.app(BaseApp)

    key_help: ClassVar[Sequence[tuple[str, str]]] = ()
    """Keys and what they do, over a whole turn."""
    makes_forced_moves: ClassVar[bool] = False
    """Whether `unasked` gives each move that has no alternative, which undo must then pass."""

    @dataclass
    class Chosen(Message):
        """A move, which may be `roll`. An illegal one is refused with the reason."""

        move: str

    class Pointed(Message):
        """The cursor has moved, so `prompt`, `detail`, `coach` or the keys may have changed."""

    @dataclass
    class Refused(Message):
        reason: str

    @dataclass
    class Read(Message):
        title: str
        lines: Sequence[str]

    def __init__(self, match: Match, story: Story) -> None:
        super().__init__()
        self.match = match
        self.story = story
        self.scene = Scene(len(match.log.moves), match.state)
        self.odds: Odds | None = None
        """Set while a move is to be chosen here, in the match's current state."""
        self.staging = Staging()
        self.face = RivalFace.at(match)
        """For the view to place, where it has room."""
        self.rows_around = 4

    @property
    def room(self) -> Size:
        """Known before the first layout, so that panels can be sized without a second."""
        return self.app.size - (0, self.rows_around)

    def watch_has_focus(self, _has_focus: bool) -> None:
        """No style depends on it, so the panels need not all be styled again."""

    def offer(self, odds: Odds | None) -> None:
        """Begin choosing a move, or with `None`, stop. `update_panels` follows."""
        self.odds = odds

    def takes_choice(self) -> bool:
        """Whether the twist that waits is answered here, and not by the table's own buttons."""
        return False

    def unasked(self, state: Any) -> str | None:
        """A move that the player here need not be asked for, in the match's current state."""
        return None

    def tell(self, latest_first: Iterable[Line], advice: str, speaker: str) -> None:
        """Give the story its lines, and put any advice where it can be read."""
        self.story.show(latest_first, advice, speaker)

    def update_panels(self) -> None:
        """Give each panel what it should show now. Called once mounted, and after any change."""
        raise NotImplementedError

    def rewound(self) -> None:
        """The log's past or the players have changed, so anything kept from them is stale."""

    def duration(self, step: Step) -> float:
        """Seconds to animate a move for, at normal speed."""
        raise NotImplementedError

    def prompt(self) -> str:
        """What the player can do now, while a move is offered."""
        raise NotImplementedError

    def detail(self) -> str:
        """More on the move under the cursor, such as its odds."""
        raise NotImplementedError

    @property
    def pointed_move(self) -> str:
        """The move under the cursor. If it is a twist's action, the table shows its card."""
        return ""

    def point_at(self, move: str) -> None:
        """Put the cursor on a legal move, so that Enter plays it."""
        raise NotImplementedError

    def coach(self) -> str:
        """What the tutorial says now."""
        raise NotImplementedError
