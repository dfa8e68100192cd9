"""A ruleset as a picture."""

from functools import lru_cache

from brick_tui.core.rules import Rules
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import SEAT_COLOURS
from brick_tui.ui.games import preview


def draw_opening(rules: Rules | None, canvas: Canvas) -> None:
    """The table at the start of a game, with every seat taken."""
    if rules:
        preview(canvas, canvas.area, _opening(rules))


@lru_cache(maxsize=8)
def _opening(rules: Rules) -> Match:
    return Match.new(rules, [name.title() for name in SEAT_COLOURS[: rules.seats[-1]]], seed=0)
