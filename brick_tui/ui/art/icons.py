"""The small pictures that squares, cards and counters choose from. They are drawn in icons.txt."""

from pathlib import Path
from typing import NamedTuple

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.art.sprites import Sprite, scaled

# Besides these, a and A are the picture's own colour and its shade.
_COLOURS = {
    "r": "red", "o": "orange", "y": "yellow", "g": "green", "G": "green_dark", "b": "blue",
    "c": "sky", "i": "pink", "w": "white", "W": "white_dark", "k": "black", "s": "stone",
    "S": "stone_dark", "n": "wood", "N": "wood_dark",
}  # fmt: skip


class Icon(NamedTuple):
    colour: str
    mark: str
    """Up to three ASCII characters, for where there is only one row."""
    large: Sprite
    small: Sprite
    letters: Sprite


def _read(block: str) -> tuple[str, Icon]:
    heading, *rows = block.splitlines()
    name, colour, mark = heading.split()
    large = tuple(row[:7] for row in rows)
    small = tuple(row[9:14] for row in rows[:4])
    return name, Icon(colour, mark, large, small, tuple(row[16:].ljust(5) for row in rows[:2]))


_SHEET = Path(__file__).with_suffix(".txt").read_text(encoding="ascii")
ICONS = dict(map(_read, _SHEET.split("\n\n")[1:]))


def draw_icon(canvas: Canvas, area: Rect, name: str, colour: str = "") -> None:
    """In the middle, at the largest size that fits, and in its own colour unless given one."""
    icon = ICONS[name]
    colour = colour or icon.colour
    if area.width < len(icon.small[0]) or area.height < len(icon.letters):
        mark = area.centred(len(icon.mark), 1)
        canvas.text(mark.x, mark.y, icon.mark[: mark.width], ink_on(colour), colour, bold=True)
    elif canvas.skin.pixels:
        times = min(area.width // len(icon.large[0]), 2 * area.height // len(icon.large))
        rows = scaled(icon.large, times) if times else icon.small
        x, top = area.centred(len(rows[0]), 1).x, 2 * area.y + area.height - len(rows) // 2
        canvas.pixels(x, top, rows, _COLOURS | {"a": colour, "A": f"{colour}_dark"})
    else:
        place = area.centred(len(icon.letters[0]), len(icon.letters))
        for y, row in enumerate(icon.letters, place.y):
            canvas.text(place.x, y, row, ink_on(colour), colour, bold=True)
