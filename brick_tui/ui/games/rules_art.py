"""What the rules editor asks of each game's art."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from textual.screen import Screen

from brick_tui.rulesets.draft import Draft
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.dice import Shown, draw_dice
from brick_tui.ui.art.geometry import Rect

Sketch = Callable[[Canvas, Rect], object]


def dice_sketch(*dice: Shown, between: str = "") -> Sketch:
    return lambda canvas, area: draw_dice(canvas, area, dice, between)


class RulesArt(NamedTuple):
    ideas: Mapping[str, Sketch]
    """By title, a picture of each idea in the gallery, from 15 by 4 cells up."""
    draw_entry: Callable[[Canvas, Rect, Any, str], object]
    """Given rules and the key of one of their entries, such as a rank."""
    painter: Callable[[Draft, str], Screen[bool]] | None = None
    """For a game with a map: given a draft and the symbol to begin with, or ""."""
