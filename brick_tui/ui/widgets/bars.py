"""The lines at the top and bottom of a screen."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import reactive
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer
from textual.widgets._footer import FooterKey

from brick_tui.ui.widgets.text import Columns, literal

_LAST_KEYS = ("escape", "question_mark")
_GAP = 2


class TitleBar(Widget):
    DEFAULT_CSS = """
    TitleBar { dock: top; height: 1; padding: 0 1; background: $bar; color: $white; }
    """
    title = reactive("")
    note = reactive("")

    def __init__(self, title: str, note: str = "") -> None:
        super().__init__()
        self.title, self.note = title, note

    def render(self) -> Content:
        columns = Columns((literal(self.title, bold=True), literal(self.note)))
        return columns.rows(self.size.width)[0]


class _Key(NamedTuple):
    key: str
    key_display: str
    description: str
    action: str
    tooltip: str

    @property
    def width(self) -> int:
        return len(self.key_display) + len(self.description) + _GAP + 1


class KeyBar(Footer):
    """A footer that leaves to the help what does not fit, and ends with Esc and ?.

    The keys change with nearly every move, so their widgets are kept and labelled afresh.
    """

    DEFAULT_CSS = "KeyBar { padding: 0 0 0 1; }"
    _shown: Sequence[tuple[_Key, int]] = ()

    def __init__(self) -> None:
        super().__init__(compact=True, show_command_palette=False)

    def compose(self) -> ComposeResult:
        self._shown = self._keys()
        return map(_widget, self._shown)

    def _keys(self) -> list[tuple[_Key, int]]:
        """Each that fits, and the cells to leave before it."""
        by_action: dict[str, _Key] = {}
        for _, binding, enabled, tooltip in self.screen.active_bindings.values():
            if binding.show and enabled and binding.action not in by_action:
                name = self.app.get_key_display(binding)
                key = _Key(binding.key, name, binding.description, binding.action, tooltip)
                by_action[binding.action] = key
        last = [key for name in _LAST_KEYS for key in by_action.values() if key.key == name]
        room = self.app.size.width - sum(key.width for key in last)
        keys: list[tuple[_Key, int]] = []
        for key in by_action.values():
            if key not in last and key.width <= room:
                room -= key.width
                keys.append((key, _GAP * bool(keys)))
        return keys + [
            (key, _GAP * (bool(keys) or i > 0) + room * (i == 0)) for i, key in enumerate(last)
        ]

    def on_resize(self) -> None:
        self._relabel()

    def on_mouse_down(self) -> None:
        if key := self.app.mouse_over:
            key.tooltip = None  # it would pop up over the answer, on the line above

    def bindings_changed(self, screen: Screen[object]) -> None:
        self.call_after_refresh(self._relabel)

    def _relabel(self) -> None:
        if not self.is_attached or (keys := self._keys()) == self._shown:
            return
        before, self._shown = self._shown, keys
        widgets = list(self.query_children(FooterKey))
        for widget, key, old in zip_longest(widgets, keys, before):
            if widget is None:
                self.mount(_widget(key))
            elif key != old:
                _label(widget, key)


def _widget(shown: tuple[_Key, int]) -> FooterKey:
    widget = FooterKey("", "", "", "", classes="-compact")
    _label(widget, shown)
    return widget


def _label(widget: FooterKey, shown: tuple[_Key, int] | None) -> None:
    widget.display = shown is not None
    if shown is not None:
        key, gap = shown
        widget.key, widget.key_display, widget.description, widget.action, _ = key
        widget.tooltip = literal(key.tooltip) if key.tooltip else None
        widget.styles.width, widget.styles.margin = key.width - _GAP, (0, 0, 0, gap)
        widget.refresh()
