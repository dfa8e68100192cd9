"""What the rules screens draw besides lists: rulebooks, dice, a map and a game's opening."""

from collections.abc import Sequence
from functools import lru_cache

from brick_tui.core.dice import Face
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.match import Match
from brick_tui.ui.art.dice import Shown, draw_dice
from brick_tui.ui.games import preview
from brick_tui.ui.games.creep.art.squares import draw_symbol
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect

_GAME_COLOURS = ("green", "orange", "purple", "pink")


def game_colour(rules: Rules) -> str:
    return _GAME_COLOURS[list(GAMES).index(rules.game) % len(_GAME_COLOURS)]


def draw_faces(canvas: Canvas, area: Rect, faces: Sequence[Face]) -> None:
    draw_dice(canvas, area, [Shown(face) for face in faces])


def draw_opening(canvas: Canvas, area: Rect, rules: Rules) -> None:
    """The table at the start of a game, with every seat taken."""
    preview(canvas, area, _opening(rules))


@lru_cache(maxsize=8)
def _opening(rules: Rules) -> Match:
    return Match.new(rules, [name.title() for name in SEAT_COLOURS[: rules.seats[-1]]], seed=0)


def draw_map(canvas: Canvas, area: Rect, rows: Sequence[str]) -> None:
    """As much of a map as fits, from its top left corner."""
    for y, row in enumerate(rows[: area.height]):
        for x, symbol in enumerate(row[: area.width // 2]):
            draw_symbol(canvas, Rect(area.x + 2 * x, area.y + y, 2, 1), symbol)
