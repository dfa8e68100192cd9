"""A list with a cursor, which draws only the items in view."""

from collections.abc import Callable
from functools import partial

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.kit.chrome import scrollbar
from brick_tui.ui.kit.page import Key

DrawItem = Callable[[Rect, int, str], object]
"""Draws an item, given its space, its index and the ink that reads there."""


class ListView:
    def __init__(self, count: int = 0, index: int = 0) -> None:
        self.count = count
        self.index = index
        self.first = 0
        self.shown = 1

    @property
    def visible(self) -> range:
        return range(self.first, min(self.count, self.first + self.shown))

    def resize(self, count: int) -> None:
        self.count = count
        self.select(self.index)

    def select(self, index: int) -> None:
        self.index = max(0, min(index, self.count - 1))

    def move(self, by: int) -> None:
        self.select(self.index + by)

    def cycle(self, by: int) -> None:
        self.index = (self.index + by) % max(1, self.count)

    def keys(self) -> list[Key]:
        return [
            Key("up", "move up", partial(self.cycle, -1), False),
            Key("down", "move down", partial(self.cycle, 1), False),
            Key("pageup", "", partial(self.move, -self.shown)),
            Key("pagedown", "", partial(self.move, self.shown)),
            Key("home", "", partial(self.select, 0)),
            Key("end", "", partial(self.select, self.count)),
        ]

    def draw(
        self,
        canvas: Canvas,
        area: Rect,
        draw_item: DrawItem,
        activate: Callable[[], object] | None = None,
        rows: int = 1,
        one_click: bool = False,
        skip: int = 0,
    ) -> None:
        """A click selects an item and a second one activates it, unless `one_click`.

        The first `skip` items are left for the caller to draw.
        """
        self.shown = max(1, area.height // rows)
        self.first = min(max(self.first, self.index - self.shown + 1), self.index)
        self.first = max(skip, min(self.first, self.count - self.shown))
        canvas.zone(area, scroll=self.move)
        for index in self.visible:
            place = area.row((index - self.first) * rows, rows)
            if index == self.index:
                canvas.fill(place, "accent")
                canvas.text(place.x, place.y, "›", "black", bold=True)
            click = partial(self._click, index, activate, one_click)
            canvas.zone(place, click, partial(self.select, index) if one_click else None)
            inside = Rect(place.x + 2, place.y, place.width - 3, rows)
            draw_item(inside, index, "black" if index == self.index else "text")
        scrollbar(canvas, area, self.first - skip, self.shown, self.count - skip)

    def _click(self, index: int, activate: Callable[[], object] | None, at_once: bool) -> object:
        again, self.index = index == self.index, index
        return activate() if activate and (again or at_once) else None


def soft(ink: str, otherwise: str = "dim") -> str:
    """The ink for an item's lesser or coloured text, which must stay black on the cursor."""
    return ink if ink == "black" else otherwise
