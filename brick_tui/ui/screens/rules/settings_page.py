"""One page of the editor: its rows, a line to type a value in, and what the row does."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical
from textual.message import Message
from textual.widgets import Input

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.widgets.form import Form, Row
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.reading import Reading
from brick_tui.ui.widgets.text import Line, literal

MAX_TYPED = 1000
_LABEL_WIDTH = 28


class PageForm(Form):
    """Up from its first row, or Down from its last, goes on to another page."""

    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "select", "change"),
        Binding("left,minus", "step(-1)", "less", show=False),
        Binding("right,plus,equals_sign", "step(1)", "more", show=False),
        Binding("pagedown", "screen.turn(1)", show=False),
        Binding("pageup", "screen.turn(-1)", show=False),
    ]

    @dataclass
    class Left(Message):
        by: int

    def __init__(self) -> None:
        super().__init__(label_width=_LABEL_WIDTH)

    def action_cursor_up(self) -> None:
        if self.highlighted:
            super().action_cursor_up()
        else:
            self.post_message(self.Left(-1))

    def action_cursor_down(self) -> None:
        if self.highlighted == len(self.rows) - 1:
            self.post_message(self.Left(1))
        else:
            super().action_cursor_down()


class ValueField(Input):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,tab", "screen.finish_typing(0)", "done"),
        Binding("up", "screen.finish_typing(-1)", show=False),
        Binding("down", "screen.finish_typing(1)", show=False),
        Binding("escape", "screen.cancel_typing", "put it back"),
    ]

    def __init__(self) -> None:
        super().__init__(max_length=MAX_TYPED, select_on_focus=False)
        self.cursor_blink = False


class SettingsPage(Vertical):
    DEFAULT_CSS = """
    SettingsPage { margin-left: 1; }
    SettingsPage #rows { height: auto; }
    SettingsPage PageForm { max-height: 45vh; max-width: 76; }
    SettingsPage ValueField { display: none; max-width: 76; }
    SettingsPage.-typing ValueField { display: block; }
    SettingsPage #about { height: 1fr; margin-top: 1; }
    SettingsPage #about Reading { width: 1fr; height: 100%; }
    SettingsPage #about Drawing { width: 40%; }
    SettingsPage.-one-row #about Drawing { width: 72%; }
    """

    def __init__(self) -> None:
        super().__init__()
        self.form, self.field = PageForm(), ValueField()
        self._words, self._picture = Reading(), Drawing(paper="panel")
        self._words.can_focus = False

    def compose(self) -> ComposeResult:
        yield Vertical(self.form, self.field, id="rows", classes="panel")
        with Horizontal(self._words, self._picture, id="about", classes="panel") as about:
            about.border_title = "What it does"

    def show_rows(self, title: str, rows: Sequence[Row], at: int | None = None) -> None:
        self.query_one("#rows").border_title = literal(title)
        self.set_class(len(rows) == 1 and bool(rows[0].value), "-one-row")
        self.form.show_rows(rows)
        if at is not None:
            self.form.highlighted = at % len(rows)

    def explain(self, lines: Iterable[Line], paint: Callable[[Canvas], object]) -> None:
        self._words.show(list(lines))
        self._picture.show(paint)

    def begin_typing(self, text: str, selected: bool) -> None:
        self.add_class("-typing")
        with self.field.prevent(Input.Changed):
            self.field.value = text
        self.screen.set_focus(self.field)
        self.field.cursor_position = len(text)
        if selected:
            self.field.select_all()

    def end_typing(self) -> None:
        self.screen.set_focus(self.form)
        self.remove_class("-typing")
