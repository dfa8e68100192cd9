"""The lines at the top and bottom of a screen."""

from textual.app import ComposeResult
from textual.content import Content
from textual.reactive import reactive
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer
from textual.widgets._footer import FooterKey

from brick_tui.ui.widgets.text import Columns, literal

_LAST_KEYS = ("escape", "question_mark")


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


class KeyBar(Footer):
    """A footer that leaves to the help what does not fit, and ends with Esc and ?."""

    DEFAULT_CSS = """
    KeyBar { padding: 0 0 0 1; }
    KeyBar.-compact FooterKey { margin: 0 2 0 0; }
    """
    _listed: object = None

    def __init__(self) -> None:
        super().__init__(compact=True, show_command_palette=False)

    def compose(self) -> ComposeResult:
        keys = [key for key in super().compose() if isinstance(key, FooterKey)]
        last = [key for name in _LAST_KEYS for key in keys if key.key == name]
        room = self.app.size.width + 1 - sum(map(_width, last))
        for key in keys:
            if key not in last and _width(key) <= room:
                room -= _width(key)
                yield key
        if last:
            last[0].styles.margin = (0, 2, 0, room)
        yield from last

    def on_resize(self) -> None:
        self.bindings_changed(self.screen)

    def bindings_changed(self, screen: Screen[object]) -> None:
        # Building the keys again is the dearest part of a move, so it waits for a real change.
        shown = [active[1:] for active in screen.active_bindings.values() if active.binding.show]
        if (listed := (shown, self.app.size.width)) != self._listed:
            self._listed = listed
            super().bindings_changed(screen)


def _width(key: FooterKey) -> int:
    return len(key.key_display) + len(key.description) + 3
