"""What the rules editor asks of each game's art."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from textual.screen import Screen

from brick_tui.rulesets.draft import Draft
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.dice import Shown, draw_dice
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.icons import draw_icon

Sketch = Callable[[Canvas, Rect], object]


def dice_sketch(*dice: Shown, between: str = "") -> Sketch:
    return lambda canvas, area: draw_dice(canvas, area, dice, between)


def pictures_sketch(names: Sequence[str], own: Mapping[str, Sketch], paper: str) -> Sketch:
    """Pictures side by side. Each is one of a game's `own`, or else one that cards can have."""

    def sketch(canvas: Canvas, area: Rect) -> None:
        canvas.fill(area, paper)
        width = min(area.width // len(names), 3 * area.height)
        row = area.centred(width * len(names), area.height)
        for index, name in enumerate(names):
            draw = own.get(name) or partial(draw_icon, name=name)
            draw(canvas, Rect(row.x + index * width, row.y, width, row.height))

    return sketch


class RulesArt(NamedTuple):
    ideas: Mapping[str, Sketch]
    """By title, a scene for each idea that names no `picture`, from 15 by 4 cells up."""
    sketch: Callable[[Sequence[str]], Sketch]
    """From the names in an idea's `picture`, to its scene."""
    draw_entry: Callable[[Canvas, Rect, Any, str], object]
    """Given rules and the key of one of their entries, such as a rank."""
    painter: Callable[[Draft, str], Screen[bool]] | None = None
    """For a game with a map: given a draft and the symbol to begin with, or ""."""
