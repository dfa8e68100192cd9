"""The arena: the duel, the two benches, and the buttons for what the fighter can do."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual.message import Message

from brick_tui.core.text import count
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.games.warriors.art.arena import draw_arena
from brick_tui.ui.games.warriors.art.stage import Plan, Stage
from brick_tui.ui.widgets.picture import Picture

_BUTTON = 19  # cells, about


class Button(NamedTuple):
    move: str
    label: str
    tokens: int = 0
    tip: str = ""
    refused: bool = False
    key: str = ""

    def caption(self, room: int) -> str:
        if not self.tokens:
            return fit(self.label, room)
        whole = f"{self.label} ({count(self.tokens, 'token')})"
        return whole if width_of(whole) <= room else fit(f"{self.label} ({self.tokens})", room)


class Arena(Picture):
    @dataclass
    class Pointed(Message):
        move: str

    @dataclass
    class Pressed(Message):
        move: str

    @dataclass
    class Clicked(Message):
        """On a figure, or with number 0, anywhere else."""

        seat: int = 0
        number: int = 0

    def __init__(self) -> None:
        super().__init__()
        self._given: tuple[Stage, Sequence[Button], str] | None = None

    def show(self, stage: Stage, buttons: Sequence[Button] = (), cursor: str = "") -> None:
        if (stage, buttons, cursor) != self._given:
            self._given = stage, buttons, cursor
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self._given is None:
            return
        stage, buttons, cursor = self._given
        canvas.zone(canvas.area, partial(self.post_message, self.Clicked()))
        for (seat, number), place in draw_arena(
            canvas, stage, _BUTTON * max(2, len(buttons))
        ).items():
            tip = stage.corners[seat].squad[number - 1].described
            canvas.zone(place, partial(self.post_message, self.Clicked(seat, number)), tip=tip)
        if buttons:
            self._draw_buttons(canvas, buttons, cursor)

    def _draw_buttons(self, canvas: Canvas, buttons: Sequence[Button], cursor: str) -> None:
        area = canvas.area
        tall = Plan(area, canvas.skin.pixels).foreground >= 2
        room = (area.width + 1) // len(buttons) - 5
        texts = [" " * bool(button.key) + button.caption(room - 1) for button in buttons]
        widths = [width_of(text) + 4 for text in texts]
        x = (area.width - sum(widths) - len(widths) + 1) // 2
        for button, text, width in zip(buttons, texts, widths, strict=True):
            place = Rect(x, area.bottom - 1 - tall, width, 1)
            chosen = button.move == cursor
            paper = "accent" if chosen else "stone" if button.refused else "white"
            ink = "stone_dark" if button.refused and not chosen else "black"
            edges = (
                "›‹" if chosen else "  " if canvas.skin.pixels else "()" if button.refused else "[]"
            )
            canvas.line(place, f"{edges[0]} {text} {edges[1]}", ink, paper, not button.refused)
            if button.key:
                canvas.text(x + 1, place.y, button.key, "red_dark" if ink == "black" else ink)
            if tall:
                canvas.pixels(x, 2 * place.y - 1, ["#" * width, "", "", "#" * width], {"#": paper})
                place = place.inset(0, -1)
            hover = None if chosen else partial(self.post_message, self.Pointed(button.move))
            click = partial(self.post_message, self.Pressed(button.move))
            canvas.zone(place, click, hover, tip=button.tip)
            x += width + 1
