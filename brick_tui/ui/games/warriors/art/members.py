"""A member of a squad: its figure, and the stars that tell its rank from others like it."""

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.games.warriors.art.figures import HEIGHT, draw_figure
from brick_tui.ui.games.warriors.art.poses import Pose
from brick_tui.ui.games.warriors.art.stage import Figure


def draw_member(
    canvas: Canvas, area: Rect, figure: Figure, pose: Pose, flipped: bool = False
) -> None:
    draw_figure(canvas, area, figure.look, figure.rank_look, pose, flipped)
    if figure.stars and pose != "fainted":
        badge = "*" * figure.stars if figure.stars <= 3 else f"{figure.stars}*"
        belt = area.row(-1 - (2 * area.height // HEIGHT if canvas.skin.pixels else 0))
        canvas.line(belt, badge, "black", "accent", True, "centre")
