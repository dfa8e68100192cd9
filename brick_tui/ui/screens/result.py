"""The end of a game: who won, what is worth remembering, and a second go."""

from enum import Enum
from functools import partial
from time import monotonic
from typing import ClassVar, TypeVar

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Button, Static

from brick_tui.core.background import in_thread
from brick_tui.core.game import Highlight
from brick_tui.core.text import listing
from brick_tui.match import Match
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.art.motion import frames
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Confirm
from brick_tui.ui.screens.navigation import Replay, Review
from brick_tui.ui.screens.podium import Podium
from brick_tui.ui.widgets.bars import KeyBar
from brick_tui.ui.widgets.choices import Brick, Bricks
from brick_tui.ui.widgets.text import literal

CONFETTI_SECONDS = 3.0
MOST_HIGHLIGHTS = 3

T = TypeVar("T")


class Unhurried(BrickScreen[T]):
    """A screen that opens in the midst of play, whose keys and clicks must not answer it.

    It takes none until there has been a pause, so hammering Enter does not get through.
    """

    pause = 0.6  # seconds
    _last_input: float | None = None
    """When the last key or click was dropped, or before any, when the screen opened."""
    _attended = False

    def on_mount(self) -> None:
        self._last_input = monotonic()

    async def admit(self, event: events.Event) -> bool:
        is_leaving = isinstance(event, events.Key) and event.key == "q"  # no move has this key
        if isinstance(event, events.Key | events.MouseDown) and not (self._attended or is_leaving):
            now = monotonic()
            self._attended = now - (self._last_input or now) >= self.pause
            self._last_input = now
        is_held = isinstance(event, events.Key | events.MouseDown | events.MouseUp)
        return (self._attended or is_leaving or not is_held) and await super().admit(event)


class FinishHere(Confirm, Unhurried[bool]):
    AUTO_FOCUS = "#yes"

    def __init__(self, match: Match) -> None:
        outcome = match.engine.outcome(match.engine.stop(match.state))
        assert outcome is not None
        winners = listing(fit(match.players[seat].name, 30) for seat in outcome.winners)
        text = f"Nothing can stop {winners} from winning now."
        super().__init__("Finish here?", text, "Finish", "Play on")


class Ending(Enum):
    REMATCH = "rematch"
    SWAP_DICE = "swap"
    LEAVE = "leave"


def _highlights(match: Match) -> list[Highlight]:
    events = [event for step in match.log.steps() for event in step.events]
    return match.game.highlights(match.engine, events, match.players)[:MOST_HIGHLIGHTS]


class ResultScreen(Unhurried[Ending]):
    DEFAULT_CSS = f"""
    ResultScreen > Static {{ text-wrap: nowrap; text-overflow: ellipsis; text-align: center; }}
    ResultScreen > #highlights {{ height: {MOST_HIGHLIGHTS}; padding: 0 1; }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("q", "leave", "leave"),
        Binding("escape", "back", "see the table"),
    ]

    def __init__(
        self, match: Match, seats: frozenset[int], rematch: str, may_swap: bool, shared: bool
    ) -> None:
        """`rematch` labels that button, if there is one. A shared game's seed is revealed."""
        super().__init__()
        assert match.outcome is not None
        self.match = match
        self._podium = Podium(match, beaten=bool(seats) and seats.isdisjoint(match.outcome.winners))
        self._highlights = Static(id="highlights")
        self._rematch = rematch
        self._may_swap = may_swap
        self._shared = shared

    def compose(self) -> ComposeResult:
        yield self._podium
        yield self._highlights
        height = "tall" if self.app.size.height > 30 else ""
        brick = partial(Brick, classes=height)
        with Bricks():
            if self._rematch:
                yield brick(self._rematch, "rematch", "Play again, with new dice")
            if self._may_swap:
                tip = "Play again, with each player getting the next one's rolls. Was it only luck?"
                yield brick("Swap dice", "swap", tip)
            yield brick("Review", "review", "Where the game turned, and who was lucky")
            yield brick("Replay", "replay", "Watch it again, or play on from any move")
            yield brick("Leave", "leave")
        if self._shared:
            yield Static(literal(f"Dice seed: {self.match.seed}", "dim"))
        yield KeyBar()

    def on_mount(self) -> None:
        self._celebrate()
        self._show_highlights()

    @work
    async def _celebrate(self) -> None:
        async for progress in frames(CONFETTI_SECONDS * self.app.tempo):
            self._podium.confetti_fallen = 2 * (1 - (1 - progress) ** 2)

    @work
    async def _show_highlights(self) -> None:
        players, colours = self.match.players, seat_colours(self.match.players)
        lines = [
            literal(f"{title}: ", bold=True)
            + literal(fit(players[seat].name, 20), f"{colours[seat]}_text", bold=True)
            + literal(f", {text}")
            for title, seat, text in await in_thread(partial(_highlights, self.match))
        ]
        self._highlights.update(Content("\n").join(lines))

    def action_leave(self) -> None:
        self.close(Ending.LEAVE)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "review":
            self.go(Review(self.match))
        elif event.button.id == "replay":
            self.go(Replay(self.match))
        else:
            self.close(Ending(event.button.id))
