"""The lines at the top and bottom of a screen, and at the top of a panel."""

from functools import lru_cache
from typing import Any, NamedTuple

from textual import events
from textual.binding import ActiveBinding
from textual.content import Content
from textual.reactive import reactive
from textual.screen import Screen
from textual.style import Style

from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import Skin, ink_on
from brick_tui.ui.widgets.rows import TextRows
from brick_tui.ui.widgets.text import Columns, literal

_LAST_KEYS = ("escape", "question_mark")
_GAP = 2


class TitleBar(TextRows):
    DEFAULT_CSS = """
    TitleBar { dock: top; height: 1; padding: 0 1; background: $bar; color: $white; }
    """
    title = reactive("")
    note = reactive("")

    def __init__(self, title: str, note: str = "") -> None:
        super().__init__()
        self.title, self.note = title, note

    def rows(self, width: int) -> list[Content]:
        columns = Columns((literal(self.title, bold=True), literal(self.note)))
        return columns.rows(width)


class Heading(TextRows):
    """The top row of a panel, in a brick's colour."""

    DEFAULT_CSS = "Heading { height: 1; }"
    title = reactive("")
    colour = reactive("raised")
    note = reactive("")

    def __init__(self, title: str, colour: str = "raised", note: str = "") -> None:
        super().__init__()
        self.title, self.colour, self.note = title, colour, note

    def rows(self, width: int) -> list[Content]:
        return [heading_row(self.title, self.colour, self.note, width, self.app.skin)]


def heading_row(title: str, colour: str, note: str, width: int, skin: Skin) -> Content:
    ink = "text" if colour == "raised" else ink_on(colour)
    note = f" {note} " if note else ""
    room = width - width_of(note)
    title = f" {fit(title, room - 2)} "
    rule = (" " if skin.colours else "─") * (room - width_of(title))
    return literal(title, ink, colour, bold=True) + literal(rule + note, ink, colour)


def commands(screen: Screen[Any]) -> list[list[ActiveBinding]]:
    """Each action that is in the footer or has a tooltip, with all of its keys. Esc and ? last."""
    actions: dict[tuple[int, str], list[ActiveBinding]] = {}
    for active in screen.active_bindings.values():
        if active.enabled and not active.binding.system and (active.binding.show or active.tooltip):
            actions.setdefault((id(active.node), active.binding.action), []).append(active)
    order = {key: place for place, key in enumerate(_LAST_KEYS, 1)}
    return sorted(actions.values(), key=lambda keys: order.get(keys[0].binding.key, 0))


class _Key(NamedTuple):
    name: str
    description: str
    tooltip: str
    action: str
    node: Any

    @property
    def width(self) -> int:
        return len(f"{self.name} {self.description}".strip()) + _GAP


class KeyBar(TextRows):
    """The keys that work now, each of which can be tapped. It ends with Esc and ?.

    Those that it has no room for are behind "More". Textual's `Footer` would build a widget for
    each key at nearly every move.
    """

    DEFAULT_CSS = "KeyBar { dock: bottom; height: 1; padding: 0 1; background: $ground; }"
    _keys: reactive[tuple[tuple[_Key, int], ...]] = reactive(())
    """Each that shows, and the cells to leave before it."""

    def __init__(self, more: bool = True) -> None:
        """Without `more`, the screen has another way to tap each of its keys."""
        super().__init__()
        self._offers_more = more
        self._outdated = True
        self._pointed: _Key | None = None

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, self._outdate, immediate=True)

    def _outdate(self, _: object = None) -> None:
        self._outdated = True
        self.check_idle()

    def on_resize(self) -> None:
        self._outdate()

    def on_idle(self) -> None:
        if self._outdated and self.is_attached:
            self._outdated = False
            self._keys = self._laid_out()

    def _laid_out(self) -> tuple[tuple[_Key, int], ...]:
        first: list[_Key] = []
        last: list[_Key] = []
        every = commands(self.screen)
        for keys in every:
            if shown := next((key for key in keys if key.binding.show), None):
                node, binding, _, tooltip = shown
                name = self.app.get_key_display(binding)
                key = _Key(name, binding.description, tooltip, binding.action, node)
                (last if binding.key in _LAST_KEYS else first).append(key)
        room = self.app.size.width - sum(key.width for key in last)
        all_show = len(first + last) == len(every) and sum(key.width for key in first) <= room
        if self._offers_more and not all_show:
            last.insert(0, _Key("More", "", "All that can be done here", "more", self.app))
            room -= last[0].width
        placed: list[tuple[_Key, int]] = []
        for key in first:
            if key.width <= room:
                room -= key.width
                placed.append((key, _GAP * bool(placed)))
        for key in last:
            placed.append((key, _GAP * bool(placed) + room))
            room = 0
        return tuple(placed)

    def rows(self, width: int) -> list[Content]:
        return [_key_row(tuple((key.name, key.description, gap) for key, gap in self._keys))]

    def _key_under(self, event: events.MouseEvent) -> _Key | None:
        index = event.style.meta.get("key", len(self._keys))
        return self._keys[index][0] if index < len(self._keys) else None

    def on_mouse_move(self, event: events.MouseMove) -> None:
        if (key := self._key_under(event)) != self._pointed:
            self._pointed = key
            self.tooltip = literal(key.tooltip) if key and key.tooltip else None

    def on_click(self, event: events.Click) -> None:
        event.stop()
        self.tooltip = None  # it would pop up over the answer, on the line above
        if key := self._key_under(event):
            self.app.call_later(self.app.run_action, key.action, key.node)


@lru_cache(maxsize=256)
def _key_row(keys: tuple[tuple[str, str, int], ...]) -> Content:
    parts = []
    for index, (name, description, gap) in enumerate(keys):
        label = literal(name, "accent_text", bold=True) + literal(f" {description}".rstrip(), "dim")
        parts += [Content(" " * gap), label.stylize(Style.from_meta({"key": index}))]
    return Content("").join(parts)
