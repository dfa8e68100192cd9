"""One seat in the waiting room."""

from dataclasses import dataclass
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message

from brick_tui.server.screens.bricks import FREE, draw_brick
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.widgets.picture import Picture


class SeatBrick(Picture, can_focus=True):
    DEFAULT_CSS = "SeatBrick { height: 5; max-width: 19; padding-right: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "choose", "fill seat")]

    @dataclass
    class Chosen(Message):
        seat: int

    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat
        self._colour = FREE
        self._words: tuple[str, ...] = ()

    def show(self, colour: str, *words: str) -> None:
        self._colour, self._words = colour, words
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        brick, below = canvas.area.split_y(-1)
        draw_brick(canvas, brick, self._colour, *self._words)
        if self.has_focus:
            canvas.line(below, "› Enter ‹", "accent_text", bold=True, align="centre")

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self._seat))

    def on_click(self) -> None:
        self.action_choose()
