"""A list to choose from, which narrows as one types."""

from collections.abc import Sequence
from typing import ClassVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.reactive import var
from textual.widgets import OptionList

from brick_tui.core.text import fold
from brick_tui.rulesets.builder import Choice
from brick_tui.ui.art.glyphs import width_of
from brick_tui.ui.screens.dialogs import Dialog
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import labelled, literal

_LONG = 16


class MenuDialog(Dialog[Choice]):
    DEFAULT_CSS = f"""
    MenuDialog Choices {{ max-height: {_LONG}; }}
    MenuDialog > #box {{ padding: 0 1; border-subtitle-color: $dim; }}
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("backspace", "rub_out", show=False)]
    sought = var("", init=False)

    def __init__(self, question: str, choices: Sequence[Choice], current: str) -> None:
        super().__init__(question)
        self._all = self._listed = choices
        self._at = next((at for at, each in enumerate(choices) if each.english == current), 0)
        self.width = min(78, max(44, 10 + max(width_of(each.english) for each in choices)))

    def body(self) -> ComposeResult:
        yield Choices()

    def on_mount(self) -> None:
        self._list(self._at)

    def _list(self, at: int) -> None:
        self.query_one(Choices).show((labelled(each.english) for each in self._listed), at)
        hint = "type a word to find it" if len(self._all) > _LONG else ""
        self.query_one("#box").border_subtitle = literal(self.sought or hint)

    def _matching(self, sought: str) -> list[Choice]:
        return [each for each in self._all if fold(sought) in fold(each.english)]

    def watch_sought(self) -> None:
        self._listed = self._matching(self.sought)
        self._list(0)

    def on_key(self, event: events.Key) -> None:
        typed = event.character or ""
        if typed.isalnum() or (typed == " " and self.sought):
            event.stop()
            self.sought += typed * bool(self._matching(self.sought + typed))

    def action_rub_out(self) -> None:
        self.sought = self.sought[:-1]

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(self._listed[event.option_index])
