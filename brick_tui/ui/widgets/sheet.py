"""A table of figures."""

from collections.abc import Sequence

from rich.text import Text
from textual.content import Content
from textual.widgets import DataTable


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
