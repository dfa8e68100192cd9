"""Each game's own picture, for the menu and wherever else it is offered."""

from brick_tui.ui.art.figures import WIDTH, draw_figure
from brick_tui.ui.art.houses import house
from brick_tui.ui.art.squares import draw_creeper
from brick_tui.ui.kit import Canvas, Rect


def draw_creep_emblem(canvas: Canvas, area: Rect, colour: str) -> None:
    left, right = area.split_x(area.width * 2 // 5)
    height = min(area.height, right.width // 2 + 1)
    built = house(canvas.skin, right.width, height, 12, colour, canvas.paper_at(area.x, area.y))
    canvas.paste(right.x, area.bottom - height, built)
    height = 2 if not canvas.skin.pixels else 8 if left.width >= 18 and area.height >= 8 else 4
    draw_creeper(canvas, left.row(-height, height))


def draw_warriors_emblem(canvas: Canvas, area: Rect, colour: str) -> None:
    if area.width < 2 * WIDTH:
        draw_figure(canvas, area, "upgraded", colour, flipped=True)
        return
    left, right = area.split_x(area.width // 2)
    draw_figure(canvas, left, "upgraded", colour)
    draw_figure(canvas, right, "superb", "blue" if colour == "red" else "red", flipped=True)
