"""Choosing the picture of a square, a twist, a card or a counter."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList

from brick_tui.core.pictures import PICTURES
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.screens.dialogs import Dialog
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.picture import Drawing

_NAMES = ("", *sorted(PICTURES))


class PicturePicker(Dialog[str]):
    """Answers a picture's name, or "" for none."""

    DEFAULT_CSS = """
    PicturePicker Horizontal { height: 14; }
    PicturePicker Choices { width: 20; height: 100%; }
    """

    def __init__(self, picture: str) -> None:
        super().__init__("Which picture?")
        self._choices = Choices(*(name or "no picture" for name in _NAMES), one_click=False)
        self._choices.highlighted = _NAMES.index(picture)

    def body(self) -> ComposeResult:
        yield Horizontal(self._choices, Drawing(paper="panel"))

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        name = _NAMES[event.option_index]
        self.query_one(Drawing).show(
            lambda canvas: draw_icon(canvas, canvas.area, name) if name else None
        )

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(_NAMES[event.option_index])
