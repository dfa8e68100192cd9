"""Small screens that float over another and ask one thing. Escape answers `None`."""

from collections.abc import Callable, Sequence
from inspect import isawaitable
from typing import ClassVar, Generic, NamedTuple, TypeVar

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.screen import ModalScreen
from textual.widgets import Button, Input, OptionList, Static

from brick_tui.core.text import clean
from brick_tui.ui.art.glyphs import width_of
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.widgets.bars import KeyBar
from brick_tui.ui.widgets.choices import Brick, Bricks, Choices
from brick_tui.ui.widgets.text import labelled, literal

T = TypeVar("T")


class Dialog(BrickScreen[T], ModalScreen[T]):
    """Override `body` for what goes below the text."""

    DEFAULT_CSS = """
    Dialog { align: center middle; background: transparent; }
    Dialog > #box { height: auto; max-height: 100%; padding: 1 1; background: $panel;
                    border: round $accent-text; border-title-style: bold; }
    Dialog #words { max-height: 14; margin-bottom: 1; overflow-y: auto; height: auto; }
    """
    width = 58

    def __init__(self, title: str, text: str = "") -> None:
        super().__init__()
        self._title = title
        self._text = text

    def compose(self) -> ComposeResult:
        with Vertical(id="box") as box:
            box.border_title = literal(self._title)
            box.styles.width = self.width
            if self._text:
                yield Vertical(Static(literal(self._text)), id="words")
            yield from self.body()
        yield KeyBar()

    def body(self) -> ComposeResult:
        yield from ()

    def on_click(self, event: events.Click) -> None:
        if event.widget is self:
            self.close()


class Confirm(Dialog[bool]):
    """Answers `True` or `None`. It starts on no, so that a stray Enter does no harm."""

    AUTO_FOCUS = "#no"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("y", "yes", "yes"), Binding("n", "back", "no")]

    def __init__(self, title: str, text: str, yes: str = "Yes", no: str = "No") -> None:
        super().__init__(title, text)
        self._labels = yes, no

    def body(self) -> ComposeResult:
        yield Bricks(Brick(self._labels[0], "yes"), Brick(self._labels[1], "no"))

    def action_yes(self) -> None:
        self.close(True)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        self.close(event.button.id == "yes" or None)


class Tell(Dialog[None]):
    """Something that the player must not miss."""

    width = 72

    def body(self) -> ComposeResult:
        yield Bricks(Brick("OK"))

    def on_button_pressed(self) -> None:
        self.close()


class Ask(Dialog[str]):
    """A line of text. It stays open, saying why, if `check` raises a `BrickError`."""

    DEFAULT_CSS = "Ask #problem { display: none; margin-top: 1; }"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter", "answer", "OK", priority=True)]

    def __init__(
        self,
        title: str,
        text: str = "",
        value: str = "",
        limit: int = 100,
        check: Callable[[str], object] = str,
    ) -> None:
        super().__init__(title, text)
        self._check = check
        self._field = Input(clean(value), max_length=limit)
        self._field.cursor_blink = False
        self._problem = Static(id="problem")

    def body(self) -> ComposeResult:
        yield self._field
        yield self._problem

    def say(self, text: str, warning: bool = False) -> None:
        self.message = text
        self._problem.update(literal(text, "bad" if warning else "good", bold=True))
        self._problem.display = bool(text)

    async def action_answer(self) -> None:
        answer = clean(self._field.value)
        if isawaitable(checking := self._check(answer)):
            await checking
        self.close(answer)


class Offer(NamedTuple, Generic[T]):
    label: str
    value: T
    note: str = ""


class Choose(Dialog[T]):
    DEFAULT_CSS = "Choose Choices { max-height: 16; }"

    def __init__(self, title: str, offers: Sequence[Offer[T]], text: str = "", at: int = 0) -> None:
        super().__init__(title, text)
        self._offers = offers
        self._at = at
        self.width = min(76, max(44, 10 + max(width_of(o.label + o.note) for o in offers)))

    def body(self) -> ComposeResult:
        choices = Choices(*(labelled(offer.label, offer.note) for offer in self._offers))
        choices.highlighted = self._at
        yield choices

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        self.close(self._offers[event.option_index].value)
