"""The game's own picture, for the menu and wherever else it is offered."""

from brick_tui.core.players import Look
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.games.warriors.art.figures import WIDTH, draw_figure


def draw_emblem(canvas: Canvas, area: Rect, colour: str) -> None:
    """A knight, and if there is room a dragon to face. At least 13 by 7 cells."""
    hero = Look(
        colour=colour,
        trim="yellow",
        head="smile",
        hat="helmet" if area.height > 7 else "short",
        skin="peach",
        body="tunic",
        weapon="sword",
    )
    if area.width < 2 * WIDTH:
        draw_figure(canvas, area, hero, "knight", flipped=True)
        return
    left, right = area.split_x(area.width // 2)
    draw_figure(canvas, left, hero, "knight")
    dragon = Look(colour="purple" if colour == "green" else "green", trim="orange", hat="bald")
    draw_figure(canvas, right, dragon, "dragon", flipped=True)
