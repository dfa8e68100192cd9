"""Long text that scrolls, and can be selected."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar, cast

from textual.binding import Binding, BindingType
from textual.content import Content
from textual.css.styles import RulesMap
from textual.geometry import Size
from textual.scroll_view import ScrollView
from textual.selection import Selection
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions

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
        return selection.extract("\n".join(row.label + row.text for row in self._rows)), "\n"

    def selection_updated(self, selection: Selection | None) -> None:
        self.refresh()

    def render_line(self, y: int) -> Strip:
        index, width, style = self.scroll_offset.y + y, self.size.width, self.visual_style
        if index >= len(self._rows):
            return Strip.blank(width, style.rich_style)
        row = _content(self._rows[index])
        if span := self.text_selection and self.text_selection.get_span(index):
            chosen = Style.from_styles(self.screen.get_component_styles("screen--selection"))
            row = row.stylize(chosen, span[0], None if span[1] < 0 else span[1])
        (strip,) = row.render_strips(
            width, 1, style, RenderOptions(self._get_style, cast(RulesMap, self.styles))
        )
        return strip.extend_cell_length(width, style.rich_style).apply_offsets(0, index)


@lru_cache(maxsize=512)
def _content(row: Line) -> Content:
    return wrapped([row], 1000)[0]
