"""Making a wish: the keys for it, and a screen with a card for each."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.message import Message
from textual.widgets import Static

from brick_tui.core.errors import BrickError
from brick_tui.core.players import BOT_LEVELS, Player
from brick_tui.core.rules import Rules
from brick_tui.lab.glance import take_glance
from brick_tui.lab.trial import USUAL_BOT
from brick_tui.lab.tune.candidates import Changes
from brick_tui.lab.tune.wishes import FAIRER, MORE_COMEBACKS, SHORTER, Wish, even_us_up
from brick_tui.lab.work import finish_with
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.panels import panel
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.lab import emblems
from brick_tui.ui.screens.lab.answer import AnswerScreen, Outlets
from brick_tui.ui.screens.lab.seating import EvenUpDialog, Seating
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.picture import Picture
from brick_tui.ui.widgets.text import literal


class Card(NamedTuple):
    wish: Wish
    emblem: emblems.Emblem
    colour: str


EVEN_UP = "e"
CARDS = {
    "f": Card(FAIRER, emblems.SCALES, "red"),
    "s": Card(SHORTER, emblems.HOURGLASS, "blue"),
    "c": Card(MORE_COMEBACKS, emblems.RISING_ARROW, "green"),
    EVEN_UP: Card(even_us_up(0), emblems.STEP_UP, "purple"),
}
"""By key."""


class WishingScreen(BrickScreen[Changes]):
    """A screen on which one key makes a wish. It closes with the answer, if that is kept."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding(key, f"wish('{key}')", show=False, tooltip=f"Wish: {card.wish.title.lower()}")
        for key, card in CARDS.items()
    ]

    def __init__(
        self, rules: Rules, seating: Seating, outlets: Outlets, names: Sequence[str] = ()
    ) -> None:
        super().__init__()
        self.rules = rules
        self.seating = seating
        self._outlets = outlets
        self._names = names

    def action_wish(self, key: str) -> None:
        def grant(seating: Seating) -> None:
            card = CARDS[key]
            wish = even_us_up(seating.helped) if key == EVEN_UP else card.wish
            trial = seating.trials(self.rules)[-1]
            self.ask(AnswerScreen(wish, card.emblem, trial, self._outlets, self._names), self.close)

        if key == EVEN_UP:
            self.ask(EvenUpDialog(self.rules, self.seating, self._names), grant)
        else:  # these are about the rules, whoever plays them
            grant(Seating(()).for_seats(len(self.seating.levels)))


class WishCard(Picture, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "choose", "wish for it")]

    @dataclass
    class Chosen(Message):
        key: str

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self.key))

    def on_enter(self) -> None:
        self.focus()

    def watch_has_focus(self, has_focus: bool) -> None:
        super().watch_has_focus(has_focus)
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        wish, emblem, colour = CARDS[self.key]
        picture, words = panel(canvas, canvas.area, wish.title, colour).split_y(-6)
        emblem.draw(canvas, picture, 2 if picture.width >= 30 and picture.height >= 13 else 1)
        canvas.paragraph(words.split_y(-2)[0], wish.summary, align="centre")
        button = words.row(-2)
        pen = ("black", "accent") if self.has_focus else ("text", "raised")
        canvas.fill(button, pen[1])
        label = f"› Wish ({self.key}) ‹" if self.has_focus else f"Wish ({self.key})"
        canvas.line(button, label, *pen, bold=self.has_focus, align="centre")
        canvas.zone(canvas.area, click=self.action_choose)


class WishScreen(WishingScreen):
    DEFAULT_CSS = """
    WishScreen { align: center middle; }
    WishScreen > * { max-width: 150; }
    WishScreen > TitleBar, WishScreen > KeyBar, WishScreen > #message { max-width: 100%; }
    WishScreen > Static.words { text-align: center; margin: 1 1; }
    WishScreen > Horizontal { max-height: 22; }
    WishScreen WishCard { margin: 0 0 0 1; }
    WishScreen > Horizontal { padding-right: 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]

    def __init__(
        self,
        rules: Rules,
        extends: str = "",
        keep: str = "",
        players: Sequence[Player] = (),
        plays: bool = True,
        only: str = "",
    ) -> None:
        """With the key of a card as `only`, that wish is made at once."""
        levels = tuple(each.bot if each.bot in BOT_LEVELS else USUAL_BOT for each in players)
        seating = Seating(levels).for_seats(
            len(players) if len(players) in rules.seats else rules.seats[0]
        )
        names = [player.name for player in players]
        super().__init__(rules, seating, Outlets(extends, keep, plays), names)
        self._only = only

    def compose(self) -> ComposeResult:
        yield TitleBar("Make a wish", self.rules.name)
        ask = "What would make this game better? The bots will find the smallest change."
        yield Static(literal(ask, bold=True), classes="words")
        yield Horizontal(*map(WishCard, CARDS))
        yield Static(id="now", classes="words dim")
        yield KeyBar()

    def on_mount(self) -> None:
        self._say_how_it_is()
        if self._only:
            self.action_wish(self._only)

    @work
    async def _say_how_it_is(self) -> None:
        with suppress(BrickError):  # a wish will say so, if the host's lab is busy
            glance = await finish_with(
                self.app.runner, take_glance(self.rules, len(self.seating.levels))
            )
            self.query_one("#now", Static).update(literal(f"As it is: {glance}."))

    def on_wish_card_chosen(self, message: WishCard.Chosen) -> None:
        self.action_wish(message.key)
