"""A twist as a card on the table: one that has just acted, or one that waits for an answer."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from textual.binding import Binding, BindingType
from textual.geometry import Region
from textual.message import Message
from textual.reactive import reactive

from brick_tui.core.pictures import PICTURES
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.dice import Shown, draw_dice
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import wrap
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.art.panels import panel
from brick_tui.ui.widgets.buttons import Button, ButtonRow, draw_buttons, rows_for
from brick_tui.ui.widgets.form import stepped
from brick_tui.ui.widgets.picture import Picture

_PICTURE = 7, 3  # cells, at its smallest
_MOST_BUTTON_ROWS, _HIGHEST = 3, 10


class CardFace(NamedTuple):
    title: str
    text: str = ""
    picture: str = ""
    note: str = ""
    die: Shown | None = None
    """It takes the picture's place."""
    deck: str = ""
    """For a card that lies face down."""
    width: float = 1.0
    """The share that shows of one that is turning over."""


def _draw_back(canvas: Canvas, area: Rect, deck: str) -> None:
    canvas.fill(area, "purple_dark")
    for y in range(area.y, area.bottom):
        pattern = ("? . " * area.width)[2 * (y % 2) :][: area.width]
        canvas.text(area.x, y, pattern, "purple")
    canvas.line(area.row(area.height // 2), f"  {deck}  ", "black", "accent", True, "centre")


def _draw_front(canvas: Canvas, area: Rect, face: CardFace) -> None:
    """The words come first, and the picture is as large as they allow."""
    words, (wide, high) = area.inset(1), _PICTURE
    for times in range(min(3, area.height // high) * bool(face.picture or face.die), 0, -1):
        picture, rest = area.inset(1).split_x(wide * times, gap=1)
        if rest.width >= 2 * wide and (face.die or len(wrap(face.text, rest.width)) <= area.height):
            words = rest
            if face.die:
                draw_dice(canvas, picture, [face.die])
            else:
                draw_icon(canvas, picture, face.picture)
            break
    rows = len(wrap(face.text, words.width))
    canvas.paragraph(words.centred(words.width, rows), face.text, bold=True)


class TwistCard(Picture, can_focus=True):
    DEFAULT_CSS = "TwistCard { layer: message; position: absolute; display: none; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "press", "choose"),
        Binding("left,up,shift+tab", "step(-1)", show=False),
        Binding("right,down,tab", "step(1)", show=False),
        Binding("pageup", "step(-8)", show=False),
        Binding("pagedown", "step(8)", show=False),
    ]
    face = reactive[CardFace | None](None)
    buttons = reactive[tuple[Button, ...]](())
    cursor = reactive("")

    @dataclass
    class Answered(Message):
        move: str

    def watch_face(self, face: CardFace | None) -> None:
        self.display = face is not None

    def cover(self, place: Region, face: CardFace | None) -> None:
        """Lie on the bottom of a panel, and reach above it if this face and the buttons need to."""
        if face and place:
            inside = place.width - 2
            rows = len(wrap(face.text, inside - (_PICTURE[0] + 1) * bool(face.picture or face.die)))
            buttons = min(_MOST_BUTTON_ROWS, rows_for(self.buttons, inside))
            needed = 1 + max(3 + bool(face.die), 0 if face.deck else rows) + buttons
            height = min(max(place.height, needed), _HIGHEST)
            height = max(height, place.height * (place.height < height + 3))  # leaving no sliver
            self.styles.offset = place.x, place.bottom - height
            self.styles.width, self.styles.height = place.width, height

    def draw(self, canvas: Canvas) -> None:
        if (face := self.face) is None:
            return
        canvas.zone(canvas.area, lambda: self.action_press(only=True))
        area = canvas.area.centred(
            max(1, round(canvas.area.width * face.width)), canvas.area.height
        )
        colour = PICTURES[face.picture].colour if face.picture else "purple"
        inside = panel(
            canvas, area, face.title, colour if canvas.skin.colours else "accent", face.note
        )
        rows = min(_MOST_BUTTON_ROWS, rows_for(self.buttons, inside.width))
        body = inside.inset(-1).split_y(inside.height - rows)[0]
        canvas.fill(inside.inset(-1), "raised")
        if face.deck:
            _draw_back(canvas, body, face.deck)
        elif face.width == 1:
            _draw_front(canvas, body, face)
        draw_buttons(canvas, inside.row(-rows, rows), self.buttons, self.cursor, self.post_message)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self.buttons)

    def action_step(self, by: int) -> None:
        self.cursor = stepped([button.move for button in self.buttons], self.cursor, by)

    def action_press(self, only: bool = False) -> None:
        """With `only`, unless there is more than one answer."""
        if len(self.buttons) == 1 or (self.buttons and not only):
            self.post_message(self.Answered(self.cursor))

    def on_button_row_pointed(self, message: ButtonRow.Pointed) -> None:
        message.stop()
        self.cursor = message.move

    def on_button_row_pressed(self, message: ButtonRow.Pressed) -> None:
        message.stop()
        self.post_message(self.Answered(message.move))
