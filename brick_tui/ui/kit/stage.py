"""The one Textual screen, which shows a canvas through the Line API."""

from textual.geometry import Region
from textual.screen import Screen
from textual.strip import Strip

from brick_tui.ui.art.canvas import Canvas


class Stage(Screen[None]):
    ALLOW_SELECT = False

    def __init__(self) -> None:
        super().__init__()
        self.canvas: Canvas | None = None
        self._strips: list[Strip] = []

    def show(self, canvas: Canvas) -> None:
        """Send the terminal only the rows that differ from the last canvas."""
        old, self.canvas = self.canvas, canvas
        width, height = canvas.area.width, canvas.area.height
        if old is None or (old.area, old.skin) != (canvas.area, canvas.skin):
            self._strips = [Strip(canvas.segments(y), width) for y in range(height)]
            self.refresh()
            return
        changed = [
            y
            for y in range(height)
            if canvas.chars[y] != old.chars[y] or canvas.pens[y] != old.pens[y]
        ]
        for y in changed:
            self._strips[y] = Strip(canvas.segments(y), width)
        if changed:
            self.refresh(*(Region(0, y, width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip([], 0)

    def render_lines(self, crop: Region) -> list[Strip]:
        # The canvas has chosen its colours for this terminal, so Textual's filters are skipped.
        return [self.render_line(y).crop_extend(crop.x, crop.right, None) for y in crop.line_range]
