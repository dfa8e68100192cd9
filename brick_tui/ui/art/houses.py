"""Houses, built of one visible brick for each block."""

from functools import lru_cache

from brick_tui.ui.kit import Canvas, Rect, Skin


@lru_cache(maxsize=128)
def house(skin: Skin, width: int, height: int, blocks: int, colour: str, paper: str) -> Canvas:
    canvas = Canvas(width, height, skin, paper)
    if not blocks:
        _draw_rubble(canvas, colour)
    elif skin.pixels:
        _draw_in_pixels(canvas, blocks, colour)
    else:
        _draw_in_letters(canvas, blocks, colour)
    return canvas


def _courses(blocks: int, narrowest: int, widest: int, highest: int) -> list[int]:
    """The bricks in each course, from the ground up. A full house grows wider, while it can."""
    across = max(1, min(widest, max(narrowest, -(-blocks // highest))))
    return [min(across, left) for left in range(blocks, 0, -across)][:highest]


def _draw_in_pixels(canvas: Canvas, blocks: int, colour: str) -> None:
    width, height = canvas.area.width, 2 * canvas.area.height
    across = max(2, (width + 2) // 5)
    while across > 1 and blocks > (width // across) * (height // max(1, across // 2)):
        across -= 1
    down = max(1, across // 2)
    courses = _courses(blocks, 4, width // across, max(1, height // down))
    wall = courses[0] * across
    x, top = (width - wall) // 2, height
    for level, bricks in enumerate(courses):
        top -= down
        canvas.pixels(x, top, ["g" * wall] * down, {"g": "black"})  # the dark inside, in a gap
        rows = _course(level, bricks, across, down)
        canvas.pixels(x, top, rows, {"a": colour, "b": f"{colour}_dark"})
    if len(courses) < 2:
        return
    rise = min(top, wall // 3 + 1)
    for step in range(rise):
        inset = step * (wall // 2 + 1) // max(2, rise)
        tiles = "rs"[step % 2] * (wall + 2 - 2 * inset)
        canvas.pixels(x - 1 + inset, top - 1 - step, [tiles], {"r": "wood", "s": "orange_dark"})


def _course(level: int, bricks: int, across: int, down: int) -> list[str]:
    if down == 1:  # too low for mortar, so neighbours differ in shade
        return ["".join("ab"[(level + brick) % 2] * across for brick in range(bricks))]
    face = ("a" * (across - 1) + "b") * (bricks + 1)
    staggered = face[level % 2 * (across // 2) :][: bricks * across]
    return [*[staggered] * (down - 1), "b" * (bricks * across)]


def _draw_in_letters(canvas: Canvas, blocks: int, colour: str) -> None:
    width, height = canvas.area.width, canvas.area.height
    brick = "[_]" if width >= 14 else "[]"
    if blocks > width // len(brick) * height:
        brick = "#"
    courses = _courses(blocks, 4, width // len(brick), height)
    wall = courses[0] * len(brick)
    rows = [brick * bricks for bricks in reversed(courses)]
    if 1 < len(rows) < height:
        rows.insert(0, f"/{'^' * (wall - 2)}\\")
    ink = "black" if canvas.paper_at(0, 0) == "trail" else f"{colour}_text"
    canvas.letters((width - wall) // 2, height - len(rows), rows, ink, True)


def _draw_rubble(canvas: Canvas, colour: str) -> None:
    width, height = canvas.area.width, canvas.area.height
    if canvas.skin.pixels:
        heap = [("...r......" * width)[:width], (".rrr..a.rr" * width)[:width]]
        canvas.pixels(0, 2 * height - 2, heap, {"r": "line", "a": f"{colour}_dark"})
    else:
        canvas.line(Rect(0, height - 1, width, 1), ".,_.,"[:width], "dim", align="centre")
