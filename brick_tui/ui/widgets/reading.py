"""Long text that scrolls, and can be selected."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip
from textual.style import Style
from textual.visual import Visual

from brick_tui.ui.art.glyphs import width_of, wrap
from brick_tui.ui.widgets.text import Line, wrapped


class Reading(ScrollView, can_focus=True):
    """Only the rows in view are drawn, so a story of thousands of lines opens at once."""

    DEFAULT_CSS = "Reading { overflow: hidden auto; scrollbar-gutter: stable; }"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("down", "scroll_down", "scroll"),
        Binding("pagedown,space", "page_down", "next page"),
    ]

    def __init__(self, lines: Sequence[Line] = (), at_end: bool = False, id: str | None = None):
        super().__init__(id=id)
        self._source = lines
        self._at_end = at_end
        self._rows: list[Line] = []

    def show(self, lines: Sequence[Line]) -> None:
        self._source = lines
        self.on_resize()
        self.scroll_home(animate=False)

    def on_resize(self) -> None:
        width = self.scrollable_content_region.width - 1
        self._rows = [
            line._replace(text=text, label=" " * width_of(line.label) if index else line.label)
            for line in self._source
            for index, text in enumerate(wrap(line.text, width - width_of(line.label)))
        ]
        self.virtual_size = Size(width, len(self._rows))
        self.refresh()
        if self._at_end:
            self._at_end = False
            self.scroll_end(animate=False)

    def get_selection(self, selection: Selection) -> tuple[str, str]:
        parts = [
            (row.label + row.text)[span[0] : None if span[1] < 0 else span[1]]
            for index, row in enumerate(self._rows)
            if (span := selection.get_span(index))
        ]
        return "\n".join(parts), "\n"

    def selection_updated(self, selection: Selection | None) -> None:
        self.refresh()

    def render_line(self, y: int) -> Strip:
        index, width, style = self.scroll_offset.y + y, self.size.width, self.visual_style
        row = _content(self._rows[index] if index < len(self._rows) else Line())
        if span := self.text_selection and self.text_selection.get_span(index):
            chosen = Style.from_styles(self.screen.get_component_styles("screen--selection"))
            row = row.stylize(chosen, span[0], None if span[1] < 0 else span[1])
        strips = Visual.to_strips(self, row, width, 1, style, apply_selection=False, pad=True)
        strip = strips[0] if strips else Strip.blank(width, style.rich_style)
        return strip.apply_offsets(0, index)


@lru_cache(maxsize=512)
def _content(row: Line) -> Content:
    return wrapped([row], 1000)[0]
