"""The gallery: a card for each ready-made idea, which one key or click switches."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.containers import ItemGrid
from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive, var

from brick_tui.core.ideas import Idea
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.games.rules_art import RulesArt
from brick_tui.ui.widgets.picture import Picture
from brick_tui.ui.widgets.text import literal

KEYS = "1234567890abcdefghijkmn"


class IdeaCard(Picture):
    DEFAULT_CSS = """
    IdeaCard { background: $raised; border-top: blank; border-title-color: $text;
               border-title-style: bold; }
    IdeaCard.-on { background: $green; border-title-color: $black; }
    IdeaCard.-here { background: $accent; border-title-color: $black; }
    """
    is_on = reactive(False, toggle_class="-on")
    is_here = var(False, toggle_class="-here")

    @dataclass
    class Touched(Message):
        index: int
        is_click: bool

    def __init__(self, index: int, idea: Idea, art: RulesArt) -> None:
        super().__init__()
        self._index, self._idea, self._art = index, idea, art

    def watch_is_here(self) -> None:
        key = KEYS[self._index : self._index + 1]
        self.border_title = literal("›" * self.is_here + f"{key} {self._idea.title}".strip())

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self.refresh(Region(0, -1, self.size.width, 1))  # by itself a picture repaints no border

    def draw(self, canvas: Canvas) -> None:
        self._art.draw_idea(canvas, self._idea.picture)
        if self.is_on:
            canvas.line(canvas.area.row(0), " ON ", "white", "green_dark", True, "right")

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.post_message(self.Touched(self._index, False))

    def on_click(self) -> None:
        self.post_message(self.Touched(self._index, True))


class IdeaCards(ItemGrid, can_focus=True):
    DEFAULT_CSS = """
    IdeaCards { height: 1fr; overflow-y: auto; padding-left: 1; grid-gutter: 0 1; grid-rows: 5; }
    IdeaCards.-roomy { grid-gutter: 1 1; grid-rows: 8; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "switch", "on/off", tooltip="Switch this idea, as does its own key"),
        Binding("o", "screen.open_idea", "open", tooltip="Open this idea, to change it"),
        *(Binding(key, f"switch({index})", show=False) for index, key in enumerate(KEYS)),
        Binding("left", "move(-1, 0)", show=False),
        Binding("right", "move(1, 0)", show=False),
        Binding("up", "move(0, -1)", show=False),
        Binding("down", "move(0, 1)", show=False),
    ]
    at = var(0)
    switched_on: var[frozenset[Idea]] = var(frozenset())

    @dataclass
    class Switched(Message):
        idea: Idea

    class Pointed(Message):
        pass

    def __init__(self, ideas: Sequence[Idea], art: RulesArt) -> None:
        self._ideas = ideas
        self._cards = [IdeaCard(index, idea, art) for index, idea in enumerate(ideas)]
        super().__init__(*self._cards, min_column_width=20)

    @property
    def idea(self) -> Idea:
        return self._ideas[self.at]

    def on_resize(self) -> None:
        is_roomy = self.app.size.height >= 36
        self.set_class(is_roomy, "-roomy").min_column_width = 24 if is_roomy else 20

    def watch_switched_on(self) -> None:
        for idea, card in zip(self._ideas, self._cards, strict=True):
            card.is_on = idea in self.switched_on

    def watch_at(self, was: int, at: int) -> None:
        self._cards[was].is_here, self._cards[at].is_here = False, True
        self.post_message(self.Pointed())

    def _go_to(self, index: int) -> None:
        self.at = min(index, len(self._ideas) - 1)
        self.call_later(partial(self.scroll_to_widget, self._cards[self.at], animate=False))

    def action_move(self, across: int, down: int) -> None:
        columns = len({card.virtual_region.x for card in self._cards})
        if (index := self.at + across + down * columns) >= 0:
            self._go_to(index)

    def action_switch(self, index: int | None = None) -> None:
        if (index := self.at if index is None else index) < len(self._ideas):
            self._go_to(index)
            self.post_message(self.Switched(self.idea))

    def on_idea_card_touched(self, message: IdeaCard.Touched) -> None:
        self.at = message.index
        if message.is_click:
            self.action_switch()
