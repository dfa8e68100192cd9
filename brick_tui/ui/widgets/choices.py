"""Lists and buttons, in the game's look."""

from collections.abc import Iterable
from typing import ClassVar

from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.binding import Binding, BindingType
from textual.containers import Horizontal
from textual.strip import Strip
from textual.visual import VisualType
from textual.widgets import Button, OptionList
from textual.widgets.option_list import Option

from brick_tui.ui.widgets.text import literal


class Choices(OptionList):
    """A list with a cursor that shows without colour too.

    With `one_click` the cursor follows the mouse. Without it, a second click chooses.
    """

    DEFAULT_CSS = """
    Choices, Choices:focus { border: none; padding: 0; background: transparent; }
    Choices > .option-list--option { padding: 0 1 0 2; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "select", "choose")]

    def __init__(
        self,
        *options: "Option | VisualType",
        one_click: bool = True,
        id: str | None = None,
        classes: str | None = None,
    ) -> None:
        super().__init__(*options, markup=False, id=id, classes=classes)
        self._one_click = one_click

    def show(self, options: "Iterable[Option | VisualType]", at: int | None = None) -> None:
        """Replace the options, leaving the cursor where it was unless told."""
        at, scrolled = (self.highlighted or 0) if at is None else at, self.scroll_y
        self.set_options(options)
        self.scroll_y = scrolled
        self.highlighted = min(at, self.option_count - 1) if self.option_count else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        index = event.style.meta.get("option", -1)
        if (
            self._one_click
            and index in range(self.option_count)
            and not self.options[index].disabled
        ):
            self.highlighted = index

    def on_click(self, event: events.Click) -> None:
        index = event.style.meta.get("option")
        if not self._one_click and index is not None and index != self.highlighted:
            event.prevent_default()
            self.highlighted = index

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        if (option := _option_of(strip)) is None or option != self.highlighted:
            return strip
        goes_on = y + self.scroll_offset.y > 0 and _option_of(super().render_line(y - 1)) == option
        # An option's own colours would not read on the cursor's.
        cursor = self.get_component_rich_style("option-list--option-highlighted")
        plain = Style.from_color(cursor.color, cursor.bgcolor)
        marker = Segment(" " if goes_on else "›", cursor + Style(meta={"option": option}))
        rest = Segment.apply_style(strip.crop(1), post_style=plain if self.has_focus else None)
        return Strip([marker, *rest], strip.cell_length)


def _option_of(row: Strip) -> int | None:
    return next((style.meta.get("option") for _, style, _ in row if style), None)


class Brick(Button):
    """A button, one row high unless it has the class `tall`. The focus follows the mouse."""

    BINDINGS: ClassVar[list[BindingType]] = [Binding("enter,space", "press", "choose")]

    def __init__(self, label: str, id: str | None = None, tip: str = "", classes: str = "") -> None:
        tooltip = literal(tip) if tip else None
        super().__init__(literal(label), id=id, classes=classes, tooltip=tooltip)
        self.active_effect_duration = 0  # while it lasts, a second press is ignored

    def on_enter(self) -> None:
        self.focus(scroll_visible=False)


class Bricks(Horizontal):
    """A row of buttons, which the arrows go round."""

    DEFAULT_CSS = """
    Bricks { height: auto; align-horizontal: center; }
    Bricks > Brick { width: 1fr; max-width: 26; margin: 0 1; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,up", "app.focus_previous", show=False),
        Binding("right,down", "app.focus_next", show=False),
    ]
