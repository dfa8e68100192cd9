"""A finger, and a keyboard on the screen, as the mouse and keys that an app understands.

Only the app knows whether what lies under a finger scrolls or is dragged, so the browser's page
reports a finger as a mouse with every modifier held, and leaves the rest to this.
"""

import re
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.errors import NoWidget
from textual.message import Message
from textual.scrollbar import ScrollBar
from textual.widget import Widget
from textual.widgets import Input, TextArea

from brick_tui.server.visit.session import TextField
from brick_tui.ui.widgets.picture import Picture

WHOLE_FIELD = "\x15"  # a paste that begins with Ctrl+U takes the place of all that was typed
ROWS_A_NOTCH = 2
MOST_NOTCHES = 10
_CONTROLS = re.compile(r"[\x00-\x08\x0a-\x1f\x7f-\x9f]")


class Touch:
    def __init__(self, app: App[Any]) -> None:
        self.field: TextField | None = None
        """As the client has it."""
        self._app = app
        self._field_id = id(None)
        self._landed: events.MouseDown | None = None
        self._last_row = 0
        self._dragging = self._swiping = False

    def translate(self, message: Message) -> list[Message]:
        if isinstance(message, events.Paste) and message.text.startswith(WHOLE_FIELD):
            self._fill_field(message.text.removeprefix(WHOLE_FIELD))
            return []
        if isinstance(message, events.MouseEvent) and message.shift & message.meta & message.ctrl:
            return self._follow(message)
        return [message]

    def field_changed(self) -> bool:
        """Whether `field` has just become one that the client has yet to be told of."""
        widget, before = self._focused_field(), (self._field_id, self.field)
        self._field_id, self.field = id(widget), None
        if isinstance(widget, Input):
            self.field = TextField(widget.value, False)
        elif widget is not None:
            self.field = TextField(widget.text, True)
        return (self._field_id, self.field) != before

    def _focused_field(self) -> Input | TextArea | None:
        focused = self._app.focused if self._app.screen_stack else None
        if isinstance(focused, TextArea) and focused.read_only:
            return None
        return focused if isinstance(focused, Input | TextArea) else None

    def _fill_field(self, text: str) -> None:
        widget = self._focused_field()
        if isinstance(widget, Input):
            widget.replace(_CONTROLS.sub("", text)[: widget.max_length], 0, len(widget.value))
        elif widget is not None:
            widget.load_text("\n".join(_CONTROLS.sub("", line) for line in text.split("\n")))
        if self.field is not None:
            self.field = self.field._replace(text=text)

    def _follow(self, finger: events.MouseEvent) -> list[Message]:
        """A press is held back until it is known not to begin a swipe."""
        if isinstance(finger, events.MouseDown):
            self._landed, self._last_row = finger, finger.y
            self._dragging = self._swiping = False
            return []
        if (landed := self._landed) is None:
            return []
        press = [] if self._dragging else [_mouse(events.MouseDown, landed)]
        if isinstance(finger, events.MouseUp):
            self._landed = None
            return [] if self._swiping else [*press, _mouse(events.MouseUp, finger)]
        under = self._widget_at(landed)
        if self._dragging or _takes_drags(under, landed):
            self._dragging = True
            return [*press, _mouse(events.MouseMove, finger)]
        self._swiping = True
        return self._scroll(under, landed, self._last_row - finger.y)

    def _widget_at(self, place: events.MouseEvent) -> Widget | None:
        with suppress(NoWidget):
            return self._app.get_widget_at(place.x, place.y)[0] if self._app.screen_stack else None
        return None

    def _scroll(self, under: Widget | None, landed: events.MouseDown, rows: int) -> list[Message]:
        for widget in under.ancestors_with_self if under else ():
            if isinstance(widget, Widget) and widget.allow_vertical_scroll and widget.max_scroll_y:
                widget.scroll_relative(y=rows, animate=False, immediate=True)
                self._last_row -= rows
                return []
        notches = int(rows / ROWS_A_NOTCH)
        self._last_row -= notches * ROWS_A_NOTCH
        wheel = events.MouseScrollDown if rows > 0 else events.MouseScrollUp
        return [_mouse(wheel, landed, 0) for _ in range(min(abs(notches), MOST_NOTCHES))]


def _takes_drags(widget: Widget | None, place: events.MouseEvent) -> bool:
    if isinstance(widget, Picture):
        zones = widget.canvas.zones_at(*place.screen_offset - widget.content_region.offset)
        return hasattr(widget, "on_mouse_up") or any(zone.drag for zone in zones)
    return isinstance(widget, ScrollBar)


def _mouse(kind: type[events.MouseEvent], place: events.MouseEvent, button: int = 1) -> Message:
    return kind(None, place.x, place.y, 0, 0, button, False, False, False)
