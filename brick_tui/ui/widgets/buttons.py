"""Buttons for moves, drawn on a picture: in rows, and in pages when the rows run out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import NamedTuple

from textual.message import Message
from textual.reactive import reactive

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.widgets.picture import Picture

_MORE = "more »"
Post = Callable[[Message], object]


class Button(NamedTuple):
    move: str
    label: str
    price: str = ""
    tip: str = ""
    refused: bool = False
    key: str = ""

    @property
    def caption(self) -> str:
        return f"{self.label}: {self.price}" if self.price else self.label


class ButtonRow(Picture):
    DEFAULT_CSS = "ButtonRow { height: 1; }"
    buttons = reactive[tuple[Button, ...]](())
    cursor = reactive("")

    @dataclass
    class Pointed(Message):
        move: str

    @dataclass
    class Pressed(Message):
        move: str

    def draw(self, canvas: Canvas) -> None:
        draw_buttons(canvas, canvas.area, self.buttons, self.cursor, self.post_message)


def offer(canvas: Canvas, area: Rect, move: str, chosen: bool, post: Post, tip: str = "") -> None:
    """Let any part of a picture act as a move's button."""
    hover = None if chosen else lambda: post(ButtonRow.Pointed(move))
    canvas.zone(area, lambda: post(ButtonRow.Pressed(move)), hover, tip=tip)


def _rows(texts: Sequence[str], width: int) -> list[list[int]]:
    """The places of the buttons that stand in each row."""
    rows, used = [list[int]()], 0
    for index, text in enumerate(texts):
        if used and used + width_of(text) + 2 > width:
            rows, used = [*rows, []], 0
        rows[-1].append(index)
        used += width_of(text) + 3
    return rows


def _texts(buttons: Sequence[Button], width: int) -> list[str]:
    """As roomy as one row allows. Prices that are all in one coin can do without its name."""
    keys = [
        button.key and button.key + (". " if button.key.isdigit() else " ") for button in buttons
    ]
    whole = [key + button.caption for key, button in zip(keys, buttons, strict=True)]
    coins = {button.price.partition(" ")[2].removesuffix("s") for button in buttons if button.price}
    brief = [
        key + button.label + (button.price and f" ({button.price.partition(' ')[0]})")
        for key, button in zip(keys, buttons, strict=True)
    ]
    ways = [[f" {text} " for text in whole], whole, *[brief] * (len(coins) == 1)]
    return next((texts for texts in ways if len(_rows(texts, width)) == 1), whole)


def rows_for(buttons: Sequence[Button], width: int) -> int:
    return len(_rows(_texts(buttons, width), width)) if buttons else 0


def draw_buttons(
    canvas: Canvas,
    area: Rect,
    buttons: Sequence[Button],
    cursor: str,
    post: Post,
    tall: bool = False,
) -> None:
    """At the bottom of `area`. `tall` ones reach half a row up and down, if they have room."""
    if not buttons or not area.height:
        return
    texts, room = _texts(buttons, area.width), area
    rows = _rows(texts, area.width)
    if len(rows) > area.height:
        room = area.split_x(-len(_MORE), gap=1)[0]
        rows = _rows(texts, room.width)
        at = next((y for y, row in enumerate(rows) for n in row if buttons[n].move == cursor), 0)
        first = at - at % area.height
        rows = rows[first : first + area.height]
        following = buttons[(rows[-1][-1] + 1) % len(buttons)].move
        more = Rect(room.right + 1, area.bottom - 1, len(_MORE), 1)
        canvas.line(more, _MORE, "accent_text", "raised", True)
        canvas.zone(more, lambda: post(ButtonRow.Pointed(following)))
    pitch = 3 if tall and 3 * len(rows) - 2 <= area.height else 1
    draw = partial(_draw_button, canvas, post, pitch > 1)
    for y, row in zip(count(area.bottom - 1 - pitch * (len(rows) - 1), pitch), rows):
        fitted = [fit(texts[index], room.width - 2) for index in row]
        x = room.centred(sum(width_of(text) + 3 for text in fitted) - 1, 1).x
        for index, text in zip(row, fitted, strict=True):
            x = draw(x, y, buttons[index], text, buttons[index].move == cursor) + 1


def _draw_button(
    canvas: Canvas, post: Post, tall: bool, x: int, y: int, button: Button, text: str, chosen: bool
) -> int:
    paper = "accent" if chosen else "raised" if button.refused else "white"
    ink = "dim" if button.refused and not chosen else "black"
    edges = "›‹" if chosen else "()" if button.refused else "  " if canvas.skin.pixels else "[]"
    end = canvas.text(x, y, f"{edges[0]}{text}{edges[1]}", ink, paper, not button.refused)
    place = Rect(x, y, end - x, 1)
    if button.key and ink == "black":
        canvas.text(x + 1 + text.index(button.key), y, button.key, "red_dark")
    if tall:
        edge = "#" * place.width
        canvas.pixels(x, 2 * y - 1, [edge, "", "", edge], {"#": paper})
    offer(canvas, place.inset(0, -tall), button.move, chosen, post, button.tip)
    return end
