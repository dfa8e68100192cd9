"""What differs at a table, shown before anyone sits down to it."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import VerticalScroll
from textual.widgets import Button, Static

from brick_tui.core.text import count
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.screens.dialogs import Dialog
from brick_tui.ui.widgets.choices import Brick, Bricks
from brick_tui.ui.widgets.text import literal


class ChangedRules(Dialog[bool]):
    """Answers whether they sit down, or only watch."""

    DEFAULT_CSS = "ChangedRules VerticalScroll { height: auto; max-height: 12; margin-bottom: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down,pagedown", "scroll(3)", "more", priority=True),
        Binding("up,pageup", "scroll(-3)", show=False, priority=True),
    ]
    width = 74

    def __init__(self, shared: SharedTable) -> None:
        self._differences = shared.file.differences or ()
        changes = count(len(self._differences), "house rule")
        seat = f"You would be player {shared.free_seats[0] + 1}."
        text = f"{fit(wording.players(shared), 68)}\nThis table plays with {changes}. {seat}"
        super().__init__(shared.file.title, text)

    def body(self) -> ComposeResult:
        lines = (Static(literal(f"• {sentence}")) for sentence in self._differences)
        yield VerticalScroll(*lines, can_focus=False)
        yield Bricks(Brick("Sit down", "sit"), Brick("Only watch", "watch"))

    def action_scroll(self, rows: int) -> None:
        self.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.close(event.button.id == "sit")
