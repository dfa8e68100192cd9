"""The lobby's panel about whatever its cursor is on."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from brick_tui.server.screens.bricks import draw_brick
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import literal


class TablePreview(Vertical):
    DEFAULT_CSS = "TablePreview > Drawing { margin-bottom: 1; }"

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self._picture = Drawing(paper="panel")
        self._words = Static()

    def compose(self) -> ComposeResult:
        yield self._picture
        yield self._words

    def show_way_in(self, title: str, text: str) -> None:
        self.border_title = literal(title)
        self._picture.styles.height = 6
        self._picture.show(_draw_company)
        self._words.update(literal(text))

    def show_table(
        self, code: str, seats: Sequence[tuple[str, str]], standing: str, terms: str
    ) -> None:
        """Each seat is a colour and a label."""
        self.border_title = literal("Table")
        self._picture.styles.height = 2 * len(seats)
        self._picture.show(partial(_draw_seats, seats))
        lines = [literal("Code: ") + literal(code, "accent_text", bold=True)]
        lines += [literal(standing, bold=True)] * bool(standing)
        self._words.update(Content("\n").join([*lines, literal(terms, "dim")]))


def _draw_company(canvas: Canvas) -> None:
    friends, bots = canvas.area.row(3, 3).centred(26, 3).split_x(13)
    draw_brick(canvas, friends, "blue", "Friends")
    draw_brick(canvas, bots, "yellow", "Bots")
    draw_brick(canvas, canvas.area.row(1, 3).centred(13, 3), "red", "You")


def _draw_seats(seats: Sequence[tuple[str, str]], canvas: Canvas) -> None:
    for number, (colour, label) in enumerate(seats):
        draw_brick(canvas, canvas.area.row(2 * number, 2), colour, label)
