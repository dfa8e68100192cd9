"""Rows of choices, each changed with the arrows, Enter or a click."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, TypeVar

from brick_tui.ui.art.canvas import Action, Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.kit.lists import ListView, soft
from brick_tui.ui.kit.page import Key

T = TypeVar("T")


class Row(NamedTuple):
    label: str
    value: str = ""
    step: Callable[[int], object] | None = None
    """Takes -1 for Left and 1 for Right."""
    enter: Action | None = None
    """What Enter does, if not the same as Right."""
    help: str = ""
    colour: str = ""
    """A brick colour for the label."""


def stepped(options: Sequence[T], current: T, by: int) -> T:
    """The option `by` places on from the current one, going round."""
    return (
        options[(options.index(current) + by) % len(options)] if current in options else options[0]
    )


class Form:
    def __init__(self, rows: Callable[[], Sequence[Row]], label_width: int = 14) -> None:
        self.rows = rows
        self.label_width = label_width
        self.cursor = ListView()

    @property
    def row(self) -> Row:
        rows = self.rows()
        self.cursor.resize(len(rows))
        return rows[self.cursor.index]

    def keys(self) -> list[Key]:
        row = self.row
        keys = [Key("enter space", "choose", self.enter), *self.cursor.keys()]
        if row.step:
            keys += [Key("left", "previous", partial(row.step, -1))]
            keys += [Key("right", "next", partial(row.step, 1))]
        return [*keys, Key("tab", "", partial(self.cursor.cycle, 1))]

    def enter(self) -> object:
        row = self.row
        return row.enter() if row.enter else row.step(1) if row.step else None

    def _step(self, index: int, step: Callable[[int], object], by: int) -> object:
        self.cursor.select(index)
        return step(by)

    def draw(self, canvas: Canvas, area: Rect, spacing: int = 1, skip: int = 0) -> None:
        """The first `skip` rows are left for the caller to draw."""
        rows = self.rows()
        self.cursor.resize(len(rows))
        paper = canvas.paper_at(area.x, area.y)

        def draw_row(place: Rect, index: int, ink: str) -> None:
            row = rows[index]
            canvas.fill(place.inset(-2).split_y(1)[1].split_x(-1)[0], paper)
            label, value = place.row(0).split_x(self.label_width if row.value else place.width)
            if row.colour:
                canvas.line(label, f" {row.label} ", ink_on(row.colour), row.colour, True)
            else:
                canvas.line(label, row.label, soft(ink) if row.value else ink, bold=not row.value)
            canvas.line(value.inset(2), row.value, ink, bold=True, align="centre")
            if row.step:
                for by, arrow, x in ((-1, "«", value.x), (1, "»", value.right - 1)):
                    canvas.text(x, value.y, arrow, soft(ink, "accent_text"), bold=True)
                    step = partial(self._step, index, row.step, by)
                    canvas.zone(Rect(x - 1, value.y, 3, 1), step)

        self.cursor.draw(canvas, area, draw_row, self.enter, spacing, one_click=True, skip=skip)
