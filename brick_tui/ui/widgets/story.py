"""The latest lines of a game's story."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import islice

from textual.message import Message

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.glyphs import wrap
from brick_tui.ui.art.panels import panel
from brick_tui.ui.widgets.picture import Picture
from brick_tui.ui.widgets.text import Line


class Story(Picture):
    """With `advice`, a coach's words come first, and the story has what room is left."""

    class Opened(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._lines: list[Line] = []
        self._advice = ""
        self._speaker = ""

    def show(self, latest_first: Iterable[Line], advice: str = "", speaker: str = "Coach") -> None:
        lines = list(islice(latest_first, max(24, self.size.height)))
        if (lines, advice, speaker) != (self._lines, self._advice, self._speaker):
            self._lines, self._advice, self._speaker = lines, advice, speaker
            self.redraw()

    def advice_rows(self, width: int) -> int:
        """Those that the advice needs, with its heading."""
        return len(wrap(self._advice, width - 2)) + 1 if self._advice else 0

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        if self._advice:
            coach, area = area.split_y(self.advice_rows(area.width))
            coach = coach if area.height >= 3 else canvas.area
            canvas.paragraph(panel(canvas, coach, self._speaker, "green"), self._advice, bold=True)
            if area.height < 3:
                return
        inside = panel(canvas, area, "Story")
        rows: list[Line] = []
        for line in self._lines:
            first, *rest = wrap(line.text, inside.width - 1)
            parts = [line._replace(text=text) for text in (first, *(f" {more}" for more in rest))]
            if rows and len(rows) + len(parts) > inside.height:
                break
            rows = parts + rows
        for y, row in enumerate(rows[: inside.height], inside.y):
            canvas.text(inside.x, y, row.text, row.ink, bold=row.bold)
        open_it: Callable[[], object] = partial(self.post_message, self.Opened())
        canvas.zone(area, open_it, tip="Click to read the whole story")
