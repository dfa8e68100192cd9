"""The gallery: a card for each ready-made idea, which one key or click switches."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message

from brick_tui.core.ideas import Idea
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.games.rules_art import Sketch
from brick_tui.ui.widgets.picture import Picture

KEYS = "1234567890abcdef"
_COLUMNS = 4
_ROOM_FOR_GAME = 10  # rows, in the place that the last cards leave
_LARGEST = 38, 11


class IdeaCards(Picture, can_focus=True):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "switch", "on/off", tooltip="Switch this idea, as does its own key"),
        *(Binding(key, f"switch({index})", show=False) for index, key in enumerate(KEYS)),
        Binding("left", "move(-1)", show=False),
        Binding("right", "move(1)", show=False),
        Binding("up", f"move({-_COLUMNS})", show=False),
        Binding("down", f"move({_COLUMNS})", show=False),
    ]

    @dataclass
    class Switched(Message):
        idea: Idea

    class Pointed(Message):
        pass

    def __init__(self, sketches: Mapping[str, Sketch]) -> None:
        super().__init__()
        self.ideas: dict[Idea, bool] = {}
        self._sketches = sketches
        self._at = 0
        self._draw_game: Callable[[Canvas], object] = lambda _: None

    @property
    def idea(self) -> Idea:
        return list(self.ideas)[self._at]

    def show(self, ideas: dict[Idea, bool], draw_game: Callable[[Canvas], object]) -> None:
        self.ideas, self._draw_game = ideas, draw_game
        self.redraw()

    def _point(self, index: int) -> None:
        if index != self._at:
            self._at = index
            self.redraw()
            self.post_message(self.Pointed())

    def action_move(self, by: int) -> None:
        if self._at + by >= 0:
            self._point(min(self._at + by, len(self.ideas) - 1))

    def action_switch(self, index: int | None = None) -> None:
        if (index := self._at if index is None else index) < len(self.ideas):
            self._point(index)
            self.post_message(self.Switched(self.idea))

    def draw(self, canvas: Canvas) -> None:
        rows = max(1, ceil(len(self.ideas) / _COLUMNS))
        width = min(canvas.area.width // _COLUMNS, _LARGEST[0])
        height = min(canvas.area.height // rows, _LARGEST[1])
        for index, (idea, is_on) in enumerate(self.ideas.items()):
            row, column = divmod(index, _COLUMNS)
            card = Rect(column * width + 1, row * height, width - 1, height - (height > 5))
            self._draw_card(canvas, card, index, idea, is_on)
            canvas.zone(card, partial(self.action_switch, index), partial(self._point, index))
        used = len(self.ideas) % _COLUMNS * width
        if used and height >= _ROOM_FOR_GAME:
            game = Canvas(_COLUMNS * width - used, height, canvas.skin)
            self._draw_game(game)
            canvas.paste(used, (rows - 1) * height, game)

    def _draw_card(self, canvas: Canvas, card: Rect, index: int, idea: Idea, is_on: bool) -> None:
        heading, picture = card.split_y(1)
        canvas.fill(picture, "panel")
        self._sketches[idea.title](canvas, picture)
        is_here = index == self._at
        paper = "accent" if is_here else "green" if is_on else "raised"
        ink = "text" if paper == "raised" else "black"
        canvas.fill(heading, paper, " " if canvas.skin.colours else "━")
        if not canvas.skin.colours:
            canvas.fill(Rect(card.x - 1, card.y, 1, card.height), "ground", "│")
        title = f"{KEYS[index]} {idea.title} "[: heading.width]
        canvas.line(heading, title, ink, bold=is_on or is_here or not canvas.skin.colours)
        if paper == "raised":
            canvas.text(heading.x, heading.y, KEYS[index], "accent_text", bold=True)
        if is_on:
            badge = " ON " if canvas.skin.colours else "[ON]"
            canvas.text(picture.right - len(badge), picture.y, badge, "white", "green_dark", True)
        if is_here:
            canvas.text(card.x - 1, card.y, "›", "accent_text", bold=True)
