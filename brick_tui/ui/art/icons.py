"""Drawing the small pictures of squares, cards and counters."""

from brick_tui.core.pictures import PICTURES
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.art.sprites import scaled


def draw_icon(canvas: Canvas, area: Rect, name: str, colour: str = "") -> None:
    """In the middle, at the largest size that fits, and in its own colour unless given one."""
    icon = PICTURES[name]
    colour = colour or icon.colour
    if area.width < len(icon.small[0]) or area.height < len(icon.letters):
        mark = area.centred(len(icon.mark), 1)
        canvas.text(mark.x, mark.y, icon.mark[: mark.width], ink_on(colour), colour, bold=True)
    elif canvas.skin.pixels:
        times = min(area.width // len(icon.large[0]), 2 * area.height // len(icon.large))
        rows = scaled(icon.large, times) if times else icon.small
        x, top = area.centred(len(rows[0]), 1).x, 2 * area.y + area.height - len(rows) // 2
        canvas.pixels(x, top, rows, icon.inks(colour))
    else:
        place = area.centred(len(icon.letters[0]), len(icon.letters))
        for y, row in enumerate(icon.letters, place.y):
            canvas.text(place.x, y, row, ink_on(colour), colour, bold=True)
