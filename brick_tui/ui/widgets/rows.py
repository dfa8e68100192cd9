"""Text that changes at nearly every key."""

from typing import Any, Self

from textual import getters
from textual.content import Content
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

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

    def render_line(self, y: int) -> Strip:
        width, style = self.size.width, self.visual_style
        if self._rows is None or not y:  # a change of size begins again from the top
            self._rows = self.rows(width)
        segments = self._rows[y].render_segments(style) if y < len(self._rows) else []
        return Strip(segments).adjust_cell_length(width, style.rich_style)
