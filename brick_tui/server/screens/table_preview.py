"""The lobby's panel about whatever its cursor is on."""

from functools import partial
from typing import NamedTuple

from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from brick_tui.server.screens.bricks import draw_brick, draw_people
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.widgets.choices import Brick
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import literal


class Preview(NamedTuple):
    title: str = ""
    verb: str = ""
    """What choosing it does."""
    words: Content = Content()
    seats: tuple[tuple[str, str], ...] = ()
    """Each is a colour and a label."""


class TablePreview(Vertical):
    DEFAULT_CSS = """
    TablePreview > Drawing { margin-bottom: 1; }
    TablePreview > Brick { width: 1fr; margin-bottom: 1; }
    """
    shown = var(Preview(), init=False)

    def compose(self) -> ComposeResult:
        yield Drawing(paper="panel")
        yield VerticalScroll(Static(id="words"), can_focus=False)
        button = Brick("", classes="tall main")
        button.can_focus = False  # Enter does the same from the list
        yield button

    def watch_shown(self, shown: Preview) -> None:
        self.border_title = literal(shown.title)
        picture = self.query_one(Drawing)
        picture.styles.height = 2 * len(shown.seats) or 6
        picture.show(partial(draw_people, shown.seats) if shown.seats else _draw_company)
        self.query_one("#words", Static).update(shown.words)
        self.query_one(Brick).label = literal(shown.verb.capitalize())


def _draw_company(canvas: Canvas) -> None:
    friends, bots = canvas.area.row(3, 3).centred(26, 3).split_x(13)
    draw_brick(canvas, friends, "blue", "Friends")
    draw_brick(canvas, bots, "yellow", "Bots")
    draw_brick(canvas, canvas.area.row(1, 3).centred(13, 3), "red", "You")
