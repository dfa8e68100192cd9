"""Drawing a figure, or only its face, as large as its place allows."""

from collections.abc import Sequence
from functools import lru_cache

from brick_tui.core.players import Look
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.sprites import Sprite, mirrored
from brick_tui.ui.games.warriors.art import poses
from brick_tui.ui.games.warriors.art.layers import COLOURS, outlined
from brick_tui.ui.games.warriors.art.outfit import completed
from brick_tui.ui.games.warriors.art.parts import SKIN_ROLES
from brick_tui.ui.games.warriors.art.poses import Pose

WIDTH, HEIGHT = poses.WIDTH, poses.HEIGHT // 2
SMALL_WIDTH, SMALL_HEIGHT = poses.SMALL_WIDTH, poses.SMALL_HEIGHT // 2
FACE_WIDTH, FACE_HEIGHT = 11, 5


@lru_cache(maxsize=256)
def _colours(look: Look) -> dict[str, str]:
    own = {"c": look.colour, "C": f"{look.colour}_dark", "t": look.trim, "T": f"{look.trim}_dark"}
    return COLOURS | own | {"s": SKIN_ROLES[look.skin]}


def _stand(
    canvas: Canvas,
    area: Rect,
    look: Look,
    rows: Sprite,
    width: int,
    scale: int,
    flipped: bool,
) -> None:
    """On the bottom of `area`, with the first `width` columns of `rows` in its middle."""
    x = area.x + (area.width - width * scale) // 2
    if flipped:
        x -= (max(map(len, rows)) - width) * scale
        rows = mirrored(rows)
    if not canvas.skin.pixels:
        canvas.letters(x, area.bottom - len(rows), rows, f"{look.colour}_text", True)
    elif scale == 1:
        canvas.pixels(x, 2 * area.bottom - len(rows), rows, _colours(look))
    else:
        rows = outlined(rows, scale)
        canvas.pixels(x - 1, 2 * area.bottom - len(rows) + 1, rows, _colours(look))


def draw_figure(
    canvas: Canvas,
    area: Rect,
    look: Look,
    rank_look: str = "squire",
    pose: Pose = "stand",
    flipped: bool = False,
) -> None:
    """Standing on the bottom of `area`, and facing right unless `flipped`.

    It is full size from `WIDTH` by `HEIGHT` cells, a multiple of that if there is room, and small
    below that. A strike reaches out of the area.
    """
    look, scale = completed(look, "red"), 1
    if not canvas.skin.pixels:
        roomy = area.width >= poses.LETTERS_WIDTH and area.height >= poses.LETTERS_HEIGHT
        rows = (poses.in_letters if roomy else poses.in_few_letters)(look, rank_look, pose)
        width = poses.LETTERS_WIDTH if roomy else SMALL_WIDTH - 1
    elif area.width >= WIDTH - 4 and area.height >= HEIGHT - 1:
        rows, width = poses.in_pixels(look, rank_look, pose), WIDTH
        scale = max(1, min(area.width // WIDTH, area.height // HEIGHT))
    else:
        rows, width = poses.in_few_pixels(look, rank_look, pose), SMALL_WIDTH
    _stand(canvas, area, look, rows, width, scale, flipped)


def draw_face(canvas: Canvas, area: Rect, look: Look) -> None:
    """A portrait, down to the shoulders: `FACE_WIDTH` by `FACE_HEIGHT` cells, or a multiple."""
    if not canvas.skin.pixels:
        draw_figure(canvas, area, look)
        return
    look = completed(look, "red")
    whole = poses.in_pixels(look, "squire", "stand", armed=False)
    rows = tuple(row[3 : 3 + FACE_WIDTH] for row in whole[: 2 * FACE_HEIGHT])
    scale = max(1, min(area.width // FACE_WIDTH, area.height // FACE_HEIGHT))
    _stand(canvas, area, look, rows, FACE_WIDTH, scale, False)


def draw_squad(
    canvas: Canvas, area: Rect, figures: Sequence[tuple[Look, str]], pose: Pose = "stand"
) -> None:
    """Figures, each with its rank's look, side by side: as many as fit at a good size."""
    narrowest = WIDTH - 4 if canvas.skin.pixels else poses.LETTERS_WIDTH + 1
    shown = figures[: max(1, area.width // (narrowest if area.height >= HEIGHT - 1 else 7))]
    width = min(area.width // max(1, len(shown)), (WIDTH + 3) * max(1, area.height // HEIGHT))
    left = area.x + (area.width - width * len(shown)) // 2
    for index, (look, rank_look) in enumerate(shown):
        place = Rect(left + index * width, area.y, width, area.height)
        draw_figure(canvas, place, look, rank_look, pose)
