"""A page of text: the help, a rulebook, a game's whole story."""

from collections.abc import Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.reading import Reading
from brick_tui.ui.widgets.text import Line


class ReaderScreen(BrickScreen[None]):
    DEFAULT_CSS = """
    ReaderScreen { align-horizontal: center; }
    ReaderScreen > Reading { max-width: 104; margin: 1 1 1 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("question_mark,f1,q,enter", "back", show=False)
    ]

    def __init__(self, title: str, lines: Sequence[Line], at_end: bool = False) -> None:
        super().__init__()
        self._title = title
        self._reading = Reading(lines, at_end)

    def compose(self) -> ComposeResult:
        yield TitleBar(self._title)
        yield self._reading
        yield KeyBar()
