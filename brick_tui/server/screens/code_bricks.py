"""A table's or a guest's code, large enough to read aloud."""

from collections.abc import Sequence

from textual.message import Message

from brick_tui.server.screens.bricks import draw_brick
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import SEAT_COLOURS
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.widgets.picture import Picture


def copy_code(app: BaseApp, code: str) -> None:
    app.copy_to_clipboard(code)
    app.say(f"{code} is copied, if your terminal allows that.")


class CodeBricks(Picture):
    DEFAULT_CSS = "CodeBricks { height: 4; }"

    class Clicked(Message):
        pass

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
        canvas.zone(row, lambda: self.post_message(self.Clicked()), tip="Click to copy the code")
