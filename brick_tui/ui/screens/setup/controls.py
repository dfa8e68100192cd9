"""The Start button and the rows below it, which one cursor goes round."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.message import Message

from brick_tui.ui.widgets.choices import Brick
from brick_tui.ui.widgets.form import Form, Row


class StartButton(Brick):
    DEFAULT_CSS = "StartButton { width: 1fr; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "press", "start"),
        Binding("left", "screen.next_game(-1)", show=False),
        Binding("right", "screen.next_game(1)", "game"),
        Binding("down,tab,pagedown", "enter_rows(0)", "the rest"),
        Binding("up,shift+tab,end", "enter_rows(-1)", show=False),
    ]

    def __init__(self) -> None:
        super().__init__("Start!", classes="tall")

    def action_enter_rows(self, at: int) -> None:
        rows = self.screen.query_one(Controls)
        rows.highlighted = at % rows.option_count
        self.screen.set_focus(rows)

    def on_mouse_scroll_down(self) -> None:
        self.action_enter_rows(0)


class Controls(Form):
    """It has a cursor only while Start has not."""

    DEFAULT_CSS = "Controls, Controls:focus { background: $panel; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,tab", "move(1)", show=False),
        Binding("up,shift+tab", "move(-1)", show=False),
        Binding("home", "leave", show=False),
    ]

    class Left(Message):
        pass

    def __init__(self) -> None:
        super().__init__(label_width=14)

    def show_rows(self, rows: Sequence[Row]) -> None:
        on_start = self.highlighted is None
        super().show_rows(rows)
        if on_start:
            self.highlighted = None

    def action_move(self, by: int) -> None:
        if (at := (self.highlighted or 0) + by) in range(self.option_count):
            self.highlighted = at
        else:
            self.action_leave()

    def action_leave(self) -> None:
        self.screen.set_focus(self.screen.query_one(StartButton))

    def on_blur(self) -> None:
        if self.screen.focused not in (self, None):
            self.highlighted = None
            self.post_message(self.Left())

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if "option" in event.style.meta:
            self.focus()
