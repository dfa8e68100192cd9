"""A squad on its bench, with the fainted lying in front of it."""

from collections.abc import Iterator, Sequence

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.games.warriors.art.figures import (
    HEIGHT,
    SMALL_HEIGHT,
    SMALL_WIDTH,
    WIDTH,
    draw_figure,
)
from brick_tui.ui.games.warriors.art.poses import LETTERS_WIDTH, Pose
from brick_tui.ui.games.warriors.art.stage import Corner, Figure, Plan

_CLOSEST = 9  # cells from one full-size figure to the next


def draw_member(
    canvas: Canvas, area: Rect, figure: Figure, pose: Pose, flipped: bool = False
) -> None:
    """With the stars that tell its rank from others like it."""
    draw_figure(canvas, area, figure.look, figure.rank_look, pose, flipped)
    if figure.stars and pose != "fainted":
        badge = "*" * figure.stars if figure.stars <= 3 else f"{figure.stars}*"
        belt = area.row(-1 - (2 * area.height // HEIGHT if canvas.skin.pixels else 0))
        canvas.line(belt, badge, "black", "accent", True, "centre")


def _draw_bench(canvas: Canvas, area: Rect, colour: str) -> None:
    """In the one row of `area`, with a cloth in the side's colour."""
    if canvas.skin.pixels:
        cloth = ("d" + "cC" * area.width)[: area.width - 1] + "d"
        roles = {"w": "wood", "d": "wood_dark", "c": colour, "C": f"{colour}_dark"}
        canvas.pixels(area.x, 2 * area.y, ["w" * area.width, cloth], roles)
    else:
        canvas.text(area.x, area.y, f"T{'-' * (area.width - 2)}T", f"{colour}_text")


def _lined_up(
    figures: Sequence[Figure], area: Rect, width: int, closest: int, flipped: bool
) -> Iterator[tuple[Figure, Rect]]:
    """From the outside in, for as many as fit when they stand `closest` together."""
    spare = max(0, area.width - width)
    pitch = max(closest, min(width + 1, spare // max(1, len(figures) - 1)))
    shown = figures[: spare // pitch + 1]
    start = (spare - pitch * (len(shown) - 1)) // 2
    for index, figure in enumerate(shown):
        x = start + index * pitch
        yield (
            figure,
            Rect(area.right - width - x if flipped else area.x + x, area.y, width, area.height),
        )


def draw_squad_on_bench(canvas: Canvas, plan: Plan, seat: int, corner: Corner) -> dict[int, Rect]:
    """Returns where each figure is, by its number."""
    wing, pixels = plan.wing(seat), canvas.skin.pixels
    resting = [figure for figure in corner.squad if figure.number != corner.fighting]
    standing, fainted = [f for f in resting if f.health], [f for f in resting if not f.health]
    big_width, big_pitch = (WIDTH - 4, _CLOSEST) if pixels else (LETTERS_WIDTH, LETTERS_WIDTH)
    roomy = (
        wing.height > HEIGHT + 5 and wing.width >= big_pitch * (len(corner.squad) - 1) + big_width
    )
    width, height = (big_width, HEIGHT) if roomy else (SMALL_WIDTH, SMALL_HEIGHT)
    closest = big_pitch if roomy else 4 if pixels else 5
    bench = Rect(wing.x, plan.horizon, wing.width, 1)
    _draw_bench(canvas, bench, corner.colour)
    lying = plan.horizon + 3 if plan.upright else plan.floor + (plan.foreground > 0)
    rows: list[tuple[list[Figure], int, Pose]] = [
        (standing, bench.y, "cheer" if corner.cheering else "stand"),
        (fainted, lying, "fainted"),
    ]
    places = {}
    for figures, bottom, pose in rows:
        inward = roomy and pose == "fainted"  # lying down, a figure is wider
        area = Rect(wing.x + 2 * inward * (-1) ** seat, bottom - height, wing.width, height)
        # Each keeps a place of its own, unless the squad is too large for that.
        line = list(_lined_up(corner.squad, area, width, closest, bool(seat)))
        if len(line) < len(corner.squad):
            line = list(_lined_up(figures, area, width, closest, bool(seat)))
        line = [(figure, place) for figure, place in line if figure in figures]
        for figure, place in line:
            draw_member(canvas, place, figure, pose, bool(seat))
            places[figure.number] = place if figure.health else place.row(-1)
        if more := len(figures) - len(line):
            label = Rect(wing.x, bottom - (pose == "fainted"), wing.width, 1)
            canvas.line(label, f"+{more}", "text", "raised", True, "left" if seat else "right")
    return places
