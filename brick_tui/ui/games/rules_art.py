"""What the rules editor asks of each game's art."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from textual.screen import Screen

from brick_tui.rulesets.draft import Draft
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.icons import draw_icon


class RulesArt(NamedTuple):
    paper: str
    pictures: Mapping[str, Callable[[Canvas, Rect], object]]
    """What an idea can show, besides the pictures of cards. The first goes beside a lone one."""
    draw_entry: Callable[[Canvas, Any, str, str], object]
    """Given rules, and the table and name of one of their entries, such as a rank."""
    painter: Callable[[Draft, str], Screen[bool]] | None = None
    """For a game with a map: given a draft and the symbol to begin with, or ""."""

    def draw_idea(self, canvas: Canvas, names: Sequence[str]) -> None:
        canvas.fill(canvas.area, self.paper if canvas.skin.pixels else "panel")
        pair = [next(iter(self.pictures)), *names][-2:]
        for name, half in zip(pair, canvas.area.split_x(canvas.area.width // 2), strict=True):
            self.pictures.get(name, partial(draw_icon, name=name))(canvas, half)
