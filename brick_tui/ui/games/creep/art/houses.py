"""Houses, built of one visible brick for each block."""

from functools import lru_cache

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import Skin

LOWEST_ROOF = 2  # pixels
# By style, a roof in letters: its left end, its middle and its right end. The first is the usual.
STYLES = {"cottage": "/^\\", "castle": "nnn", "dome": "(^)", "pagoda": "\\=/", "tent": "/A\\"}


@lru_cache(maxsize=128)
def house(
    skin: Skin, width: int, height: int, blocks: int, colour: str, paper: str, style: str = ""
) -> Canvas:
    canvas, style = Canvas(width, height, skin, paper), style if style in STYLES else "cottage"
    if not blocks:
        _draw_rubble(canvas, colour)
    elif skin.pixels:
        _draw_in_pixels(canvas, blocks, colour, style)
    else:
        _draw_in_letters(canvas, blocks, colour, style)
    return canvas


def _courses(blocks: int, narrowest: int, widest: int, highest: int) -> list[int]:
    """The bricks in each course, from the ground up. A full house grows wider, while it can."""
    across = max(1, min(widest, max(narrowest, -(-blocks // highest))))
    return [min(across, left) for left in range(blocks, 0, -across)][:highest]


def _draw_in_pixels(canvas: Canvas, blocks: int, colour: str, style: str) -> None:
    width, height = canvas.area.width, 2 * canvas.area.height
    across = max(2, (width + 2) // 5)

    def holds(pixels_high: int) -> int:
        return (width // across) * (pixels_high // max(1, across // 2))

    while across > 1 and blocks > holds(height - LOWEST_ROOF * (across > 2)):
        across -= 1
    down = max(1, across // 2)
    wall_height = height - LOWEST_ROOF * (blocks <= holds(height - LOWEST_ROOF))
    courses = _courses(blocks, 4, width // across, max(1, wall_height // down))
    wall = courses[0] * across
    x, top = (width - wall) // 2, height
    for level, bricks in enumerate(courses):
        top -= down
        canvas.pixels(x, top, ["g" * wall] * down, {"g": "black"})  # the dark inside, in a gap
        rows = _course(level, bricks, across, down)
        canvas.pixels(x, top, rows, {"a": colour, "b": f"{colour}_dark"})
    if len(courses) > 1:
        roof = _roof(style, wall + 2, min(top, wall // 3 + 1), across)
        tiles = {"r": "wood", "s": "orange_dark", "w": "white", "t": "stone", "u": "stone_dark"}
        canvas.pixels(x - 1, top - len(roof), roof[::-1], tiles | {"a": colour, "g": "gold"})


def _roof(style: str, width: int, rise: int, brick: int) -> list[str]:
    """Its rows, from the eaves up."""
    rows = []
    for step in range(rise):
        slope = step * (width // 2) // max(2, rise)
        match style:
            case "castle":
                gaps = (
                    ("t" * (brick // 2) + "." * (brick // 2)) * width if brick > 1 else "t." * width
                )
                row = gaps[: width - 2] if step >= rise // 2 else "ut"[step % 2] * (width - 2)
            case "dome":
                row = "g" * (width - 2 - 2 * round((width / 2 - 2) * (step / rise) ** 2))
            case "pagoda":
                row = (
                    "a" * (width // 3 * 2 - 2 * slope // 2)
                    if step % 2
                    else "u" * (width - 2 * slope)
                )
            case "tent":
                row = (("w" * brick + "a" * brick) * width)[slope : width - slope]
            case _:
                row = "rs"[step % 2] * (width - 2 * slope)
        rows.append(row.center(width, "."))
    return rows


def _course(level: int, bricks: int, across: int, down: int) -> list[str]:
    if down == 1:  # too low for mortar, so neighbours differ in shade
        return ["".join("ab"[(level + brick) % 2] * across for brick in range(bricks))]
    face = ("a" * (across - 1) + "b") * (bricks + 1)
    staggered = face[level % 2 * (across // 2) :][: bricks * across]
    return [*[staggered] * (down - 1), "b" * (bricks * across)]


def _draw_in_letters(canvas: Canvas, blocks: int, colour: str, style: str) -> None:
    width, height = canvas.area.width, canvas.area.height
    brick = "[_]" if width >= 14 else "[]"
    if blocks > width // len(brick) * height:
        brick = "#"
    courses = _courses(blocks, 4, width // len(brick), height)
    wall = courses[0] * len(brick)
    rows = [brick * bricks for bricks in reversed(courses)]
    if 1 < len(rows) < height:
        left, middle, right = tuple(STYLES[style])
        rows.insert(0, left + middle * (wall - 2) + right)
    ink = f"{colour}_text" if canvas.paper_at(0, 0) in ("ground", "panel") else "black"
    canvas.letters((width - wall) // 2, height - len(rows), rows, ink, True)


def _draw_rubble(canvas: Canvas, colour: str) -> None:
    width, height = canvas.area.width, canvas.area.height
    if canvas.skin.pixels:
        heap = [("...r......" * width)[:width], (".rrr..a.rr" * width)[:width]]
        canvas.pixels(0, 2 * height - 2, heap, {"r": "stone_dark", "a": f"{colour}_dark"})
    else:
        canvas.line(Rect(0, height - 1, width, 1), ".,_.,"[:width], "black", align="centre")
