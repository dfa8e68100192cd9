"""Small widgets that the lab and the review share."""

from collections.abc import Sequence

from rich.text import Text
from textual.content import Content
from textual.widgets import DataTable

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.panels import panel
from brick_tui.ui.widgets.picture import Picture


class Heading(Picture):
    """The top row of a panel, in a brick's colour."""

    DEFAULT_CSS = "Heading { height: 1; }"

    def __init__(self, title: str, colour: str) -> None:
        super().__init__()
        self.colour = colour
        self.show(title)

    def show(self, title: str, note: str = "") -> None:
        self.title, self.note = title, note
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        panel(canvas, canvas.area, self.title, self.colour, self.note)


class Sheet(DataTable[Content]):
    """Rows to read and scroll, not to choose from."""

    def __init__(self, rows: Sequence[Sequence[Content]] = ()) -> None:
        super().__init__(show_header=False, cursor_type="none")
        self._first_rows = rows

    def on_mount(self) -> None:
        self.show(self._first_rows)

    def show(self, rows: Sequence[Sequence[Content]], headings: Sequence[Content] = ()) -> None:
        self.clear(columns=True)
        self.show_header = bool(headings)
        columns = max(map(len, rows), default=0)
        filled = [[*row, *[Content()] * (columns - len(row))] for row in (headings, *rows)]
        for heading, *cells in zip(*filled, strict=True):
            # A table cannot measure `Content` for itself.
            width = max(cell.cell_length for cell in (heading, *cells))
            self.add_column(Text(heading.plain), width=width)
        self.add_rows(filled[1:])
