"""People, seats and codes, drawn as bricks."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.message import Message
from textual.reactive import reactive

from brick_tui.core.players import Player
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import SEAT_COLOURS, ink_on, seat_colours
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.widgets.picture import Picture

FREE = "raised"


def copy(app: BaseApp, text: str, what: str = "") -> None:
    app.copy_to_clipboard(text)
    app.say(f"{what or text} is copied, if your terminal allows that.")


def people_at(shared: SharedTable) -> list[tuple[str, str]]:
    """Each seat's name, after the colour that the game will give it, or `FREE`."""
    seats = shared.file.seats
    colours = seat_colours([Player(seat.name, colour=seat.colour) for seat in seats])
    return [
        (FREE, "Free seat") if seat.free else (colour, seat.name)
        for seat, colour in zip(seats, colours, strict=True)
    ]


def draw_brick(canvas: Canvas, area: Rect, colour: str, *lines: str) -> None:
    """A brick with studs on its top row, and lines of text on its face."""
    studs, face = area.split_y(1)
    plain = not canvas.skin.colours
    stud = "▄▄" if canvas.skin.pixels else "__" if plain else "[]"
    canvas.line(studs, " ".join([stud] * ((area.width - 1) // 3)), colour, align="centre")
    canvas.fill(face, "accent" if plain and colour != FREE else colour)
    ink = "text" if colour == FREE else ink_on(colour)
    top = (face.height - len(lines)) // 2
    for index, line in enumerate(lines):
        canvas.line(face.inset(1).row(top + index), line, ink, bold=index == 0, align="centre")


def draw_people(people: Sequence[tuple[str, str]], canvas: Canvas) -> None:
    """A wall of named bricks, in as few columns as hold them all."""
    area = canvas.area
    columns = -(-len(people) // max(1, area.height // 2)) or 1
    width = (area.width + 1) // columns
    for index, (colour, name) in enumerate(people):
        row, column = divmod(index, columns)
        draw_brick(canvas, Rect(column * width, 2 * row, width - 1, 2), colour, name)


class CodeBricks(Picture):
    """A table's or a guest's code, large enough to read aloud."""

    DEFAULT_CSS = "CodeBricks { height: 4; }"

    def __init__(self, parts: Sequence[str], paper: str = "ground") -> None:
        super().__init__()
        self._parts = parts
        self.paper = paper

    def draw(self, canvas: Canvas) -> None:
        width = len(self._parts[0]) + 6
        row = canvas.area.centred(len(self._parts) * (width + 1) - 1, canvas.area.height)
        for index, part in enumerate(self._parts):
            place = Rect(row.x + index * (width + 1), row.y, width, row.height)
            draw_brick(canvas, place, SEAT_COLOURS[index], part)
        canvas.zone(
            row,
            partial(self.call_later, self.run_action, "screen.copy"),
            tip="Click to copy the code",
        )


class SeatBrick(Picture, can_focus=True):
    DEFAULT_CSS = "SeatBrick { height: 5; max-width: 19; padding-right: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "choose", "fill seat")]
    colour = reactive(FREE)
    words: reactive[tuple[str, ...]] = reactive(())

    @dataclass
    class Chosen(Message):
        seat: int

    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat

    def draw(self, canvas: Canvas) -> None:
        brick, below = canvas.area.split_y(-1)
        draw_brick(canvas, brick, self.colour, *self.words)
        if self.has_focus:
            hint = "› Fill it ‹" if self.colour == FREE else "› ‹"
            canvas.line(below, hint, "accent_text", bold=True, align="centre")

    def watch_has_focus(self, _has_focus: bool) -> None:
        self.redraw()

    def action_choose(self) -> None:
        self.post_message(self.Chosen(self._seat))

    def on_click(self) -> None:
        self.action_choose()
