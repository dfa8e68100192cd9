"""Text that changes at nearly every key."""

from functools import lru_cache
from typing import Any, Self

from textual import getters
from textual.content import Content, Span
from textual.geometry import Region
from textual.strip import Strip
from textual.style import Style
from textual.widget import Widget

from brick_tui.ui.art.palette import Skin
from brick_tui.ui.base_app import BaseApp


class TextRows(Widget):
    """Override `rows`, which is asked again when a reactive changes.

    It skips the wrapping, aligning and selecting that `render` pays for at each repaint.
    """

    ALLOW_SELECT = False
    auto_links = False
    app = getters.app(BaseApp)
    _rows: list[Content] | None = None

    def rows(self, width: int) -> list[Content]:
        raise NotImplementedError

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._rows = None
        return super().refresh(*regions, **options)

    def render_lines(self, crop: Region) -> list[Strip]:
        self._look = self.size.width, self.visual_style, self.app.skin
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        if self._rows is None or not y:  # a change of size begins again from the top
            self._rows = self.rows(self._look[0])
        row = self._rows[y] if y < len(self._rows) else Content()
        return _strip(row.plain, tuple(row.spans), *self._look)


@lru_cache(maxsize=1024)
def _strip(text: str, spans: tuple[Span, ...], width: int, style: Style, skin: Skin) -> Strip:
    """Most rows have been shown before. The skin decides what the spans' colours mean."""
    segments = Content(text, [*spans]).render_segments(style)
    return Strip(segments).adjust_cell_length(width, style.rich_style)
