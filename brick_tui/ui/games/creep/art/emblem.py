"""The game's own picture, for the menu and wherever else it is offered."""

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.games.creep.art.creepers import draw_creeper
from brick_tui.ui.games.creep.art.houses import house


def draw_emblem(canvas: Canvas, area: Rect, colour: str, style: str = "") -> None:
    left, right = area.split_x(area.width * 2 // 5)
    height, paper = min(area.height, right.width // 2 + 1), canvas.paper_at(area.x, area.y)
    built = house(canvas.skin, right.width, height, 12, colour, paper, style)
    canvas.paste(right.x, area.bottom - height, built)
    height = 2 if not canvas.skin.pixels else 8 if left.width >= 18 and area.height >= 8 else 4
    draw_creeper(canvas, left.row(-height, height), "indoors")
