"""Rows of settings, each changed with the arrows, Enter or a click."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.message import Message
from textual.style import Style
from textual.widgets import OptionList

from brick_tui.ui.art.glyphs import centred, fit
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import Fitted, literal

T = TypeVar("T")


class Row(NamedTuple):
    id: str
    label: str
    value: str = ""
    help: str = ""
    steps: bool = True
    """Whether Left and Right change it."""
    enters: bool = False
    """Whether Enter does something of its own, if it steps. Otherwise Enter is Right."""
    colour: str = ""
    """A brick colour for the label."""


def stepped(options: Sequence[T], current: T, by: int) -> T:
    """The option `by` places on from the current one, going round."""
    if current not in options:
        return options[0]
    return options[(options.index(current) + by) % len(options)]


class _RowText(Fitted):
    def __init__(self, row: Row, label_width: int) -> None:
        self._row = row
        self._label_width = label_width

    def rows(self, width: int) -> list[Content]:
        row, label_width = self._row, self._label_width
        if not row.value:
            return [literal(fit(row.label, width), bold=True)]
        if row.colour:
            label = literal(fit(f" {row.label} ", label_width - 1), ink_on(row.colour), row.colour)
        else:
            label = literal(fit(row.label, label_width - 1), "dim")
        room = max(1, width - label_width - 4)
        left, right = (
            literal(arrow, "accent_text", bold=True).stylize(Style.from_meta({"step": by}))
            if row.steps
            else Content("  ")
            for arrow, by in (("« ", -1), (" »", 1))
        )
        value = literal(centred(row.value, room), bold=True)
        return [label.truncate(label_width, pad=True) + left + value + right]


class Form(Choices):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step(-1)", "previous"),
        Binding("right", "step(1)", "next"),
    ]

    @dataclass
    class Stepped(Message):
        id: str
        by: int

    @dataclass
    class Entered(Message):
        id: str

    @dataclass
    class Pointed(Message):
        row: Row

    def __init__(self, rows: Sequence[Row] = (), label_width: int = 14, id: str | None = None):
        super().__init__(*(_RowText(row, label_width) for row in rows), id=id)
        self.rows = rows
        self._label_width = label_width

    @property
    def row(self) -> Row | None:
        return None if self.highlighted is None else self.rows[self.highlighted]

    def show_rows(self, rows: Sequence[Row]) -> None:
        """The cursor stays on its row, if that is still there."""
        ids, here = [row.id for row in rows], self.row and self.row.id
        self.rows = rows
        at = ids.index(here) if here in ids else None
        self.show((_RowText(row, self._label_width) for row in rows), at)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "step" or bool(self.row and self.row.steps)

    def action_step(self, by: int) -> None:
        if self.row:
            self.post_message(self.Stepped(self.row.id, by))

    def action_select(self) -> None:
        if self.row and (self.row.enters or not self.row.steps):
            self.post_message(self.Entered(self.row.id))
        else:
            self.action_step(1)

    def on_click(self, event: events.Click) -> None:
        if by := event.style.meta.get("step"):
            event.prevent_default()
            self.highlighted = event.style.meta["option"]
            self.action_step(by)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        event.stop()
        if self.row:
            self.refresh_bindings()
            self.post_message(self.Pointed(self.row))
