"""Long text that scrolls."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import NamedTuple

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import width_of, wrap
from brick_tui.ui.kit.chrome import frame, key_name, message_line, scrollbar
from brick_tui.ui.kit.page import Key, Page

READING_WIDTH = 100


class Line(NamedTuple):
    text: str = ""
    ink: str = "text"
    bold: bool = False
    label: str = ""
    """A bullet or key name, beside which the text hangs."""


def heading(text: str) -> Line:
    return Line(text, "accent_text", True)


def key_lines(keys: Iterable[Key]) -> list[Line]:
    listed = [(key.names.split(), key.label) for key in keys if key.label]
    listed += [(["?"], "this help"), (["ctrl+c"], "quit; a game is always saved")]
    if not any("escape" in names for names, _ in listed):
        listed.insert(-2, (["escape"], "back"))
    return [
        Line(label, label=", ".join(map(key_name, names[:2])).ljust(15)) for names, label in listed
    ]


class TextView:
    def __init__(self, lines: Sequence[Line] = ()) -> None:
        self.first = 0
        self._shown = 1
        self.set_lines(lines)

    def set_lines(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self._width = 0
        self._wrapped: list[Line] = []

    def scroll(self, by: int) -> None:
        self.first = max(0, self.first + by)

    def keys(self) -> list[Key]:
        return [
            Key("down", "scroll", partial(self.scroll, 1)),
            Key("up", "", partial(self.scroll, -1)),
            Key("pagedown space", "next page", partial(self.scroll, self._shown - 1)),
            Key("pageup", "", partial(self.scroll, 1 - self._shown)),
            Key("home", "", partial(self.scroll, -self.first)),
            Key("end", "", partial(self.scroll, len(self._wrapped))),
        ]

    def draw(self, canvas: Canvas, area: Rect) -> None:
        if area.width != self._width:
            self._width = area.width
            self._wrapped = [
                line._replace(text=text, label=" " * width_of(line.label) if row else line.label)
                for line in self.lines
                for row, text in enumerate(wrap(line.text, area.width - width_of(line.label)))
            ]
        self._shown = area.height
        self.first = max(0, min(self.first, len(self._wrapped) - area.height))
        for y, line in enumerate(self._wrapped[self.first : self.first + area.height], area.y):
            x = canvas.text(area.x, y, line.label, "accent_text", bold=True)
            canvas.text(x, y, line.text, line.ink, bold=line.bold)
        canvas.zone(area, scroll=lambda by: self.scroll(3 * by))
        scrollbar(canvas, area, self.first, area.height, len(self._wrapped))


class Reader(Page):
    def __init__(self, title: str, lines: Sequence[Line], keys: Sequence[Key] = ()) -> None:
        self.title = title
        self.view = TextView(lines)
        self._keys = keys

    def keys(self) -> list[Key]:
        return [*self._keys, *self.view.keys(), Key("? q enter", "", self.close)]

    def draw(self, canvas: Canvas) -> None:
        body = frame(canvas, self, self.title).inset(1)
        self.view.draw(canvas, body.centred(READING_WIDTH, body.height))
        message_line(canvas, self.message)
