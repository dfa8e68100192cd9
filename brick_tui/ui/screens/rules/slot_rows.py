"""A rule as lines of slots, which the arrows go round and Enter or a click opens."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from textual import events
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Region, Size
from textual.message import Message
from textual.reactive import reactive
from textual.style import Style
from textual.widget import Widget

from brick_tui.rulesets.builder import Row, Slot
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.widgets.text import literal

_LABEL_WIDTH = 9
_COLOURS = {
    "When": "blue",
    "In": "blue",
    "If": "orange",
    "Do": "green",
    "Draw": "green",
    "Say": "pink",
    "Name": "teal",
}


class SlotRows(Widget, can_focus=True):
    DEFAULT_CSS = "SlotRows { height: auto; }"
    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "open", "change"),
        Binding("right,tab", "along(1)", show=False, tooltip="Go to another part, with any arrow"),
        Binding("left,shift+tab", "along(-1)", show=False),
        Binding("down", "down(1)", show=False),
        Binding("up", "down(-1)", show=False),
    ]
    rows: reactive[Sequence[Row]] = reactive((), layout=True)
    at = reactive(0)
    """Counted through all the rows."""

    @dataclass
    class Opened(Message):
        slot: Slot

    @property
    def slots(self) -> list[Slot]:
        return [slot for row in self.rows for slot in row.slots]

    @property
    def slot(self) -> Slot:
        return self.slots[self.at]

    def validate_at(self, at: int) -> int:
        return max(0, min(at, len(self.slots) - 1))

    def watch_rows(self, old: Sequence[Row], rows: Sequence[Row]) -> None:
        """The cursor goes to a row that has been added."""
        pairs = enumerate(zip(old, rows, strict=False))
        added = next((at for at, (was, now) in pairs if was.label != now.label), None)
        is_longer = added is not None and len(rows) > len(old)
        self.at = sum(len(row.slots) for row in rows[:added]) if is_longer else self.at
        self.refresh_bindings()

    def watch_at(self) -> None:
        self.refresh_bindings()

    def _places(self, width: int) -> Iterator[tuple[str, Region]]:
        """For each slot, the label before it if any, and where it goes."""
        y, spacing = 0, 1 + (2 * len(self.rows) + 8 <= self.app.size.height)
        for label, slots in self.rows:
            x = _LABEL_WIDTH
            for slot in slots:
                size = min(width_of(slot.english) + 4, width - _LABEL_WIDTH)
                if x + size > width:
                    x, y = _LABEL_WIDTH, y + 1
                yield label, Region(x, y, size, 1)
                x, label = x + size + 1, ""
            y += spacing

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return max((place.bottom for _, place in self._places(width)), default=0)

    def render(self) -> Content:
        lines = [Content()] * self.size.height
        colour = ""
        for index, (label, place) in enumerate(self._places(self.size.width)):
            colour = (
                _COLOURS.get(label, colour if label in ("and", "or") else "purple")
                if label
                else colour
            )
            if place.y < len(lines):
                heading = literal(f" {label:6} ", ink_on(colour), colour, bold=True)
                before = lines[place.y] or (heading if label else Content())
                brick = self._brick(index, place.width).stylize(Style.from_meta({"slot": index}))
                lines[place.y] = before.truncate(place.x, pad=True) + brick
        return Content("\n").join(lines)

    def _brick(self, index: int, width: int) -> Content:
        slot = self.slots[index]
        words = fit(slot.english, width - 4)
        if index == self.at:
            return literal(f"[ {words} ]", "black", "accent", bold=True)
        if slot.is_button:
            return literal(f"  {words}  ", "dim")
        return literal(f"‹ {words} ›", "text", "raised")

    def _go_to(self, index: int) -> None:
        self.at = index
        if isinstance(self.parent, Widget):
            place = list(self._places(self.size.width))[self.at][1]
            self.parent.scroll_to_region(place, animate=False)

    def action_along(self, by: int) -> None:
        self._go_to(self.at + by)

    def action_down(self, by: int) -> None:
        places = [place for _, place in self._places(self.size.width)]
        here = places[self.at]
        beyond = [
            (abs(place.y - here.y), abs(place.x - here.x), index)
            for index, place in enumerate(places)
            if (place.y - here.y) * by > 0
        ]
        if beyond:
            self._go_to(min(beyond)[2])

    def action_open(self) -> None:
        self.post_message(self.Opened(self.slot))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        self.at = event.style.meta.get("slot", self.at)

    def on_click(self, event: events.Click) -> None:
        if "slot" in event.style.meta:
            self.at = event.style.meta["slot"]
            self.action_open()
