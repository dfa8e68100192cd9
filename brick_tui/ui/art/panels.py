"""Headings and meters, for panels that are pictures."""

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import ink_on


def panel(canvas: Canvas, area: Rect, title: str, colour: str = "raised", note: str = "") -> Rect:
    """A slab with a heading. Returns the space inside it."""
    heading, body = area.split_y(1)
    canvas.fill(body, "panel")
    canvas.fill(heading, colour, " " if canvas.skin.colours else "─")
    ink = "text" if colour == "raised" else ink_on(colour)
    left, right = heading.split_x(-width_of(note) - 2) if note else (heading, heading)
    canvas.text(left.x, left.y, f" {fit(title, left.width - 2)} ", ink, bold=True)
    if note:
        canvas.text(right.x, right.y, f" {note} ", ink)
    return body.inset(1)


def meter(canvas: Canvas, area: Rect, value: float, most: float, ink: str) -> None:
    """A bar that is only empty at zero, and only full at `most`."""
    filled = round(area.width * value / most) if most else 0
    filled = min(max(filled, value > 0), area.width - (value < most))
    after = canvas.text(area.x, area.y, "▇" * filled, ink)
    shaded = canvas.skin.pixels and canvas.skin.colours == 256
    rest = ("▇" if shaded else "·") * (area.width - filled)
    canvas.text(after, area.y, rest, "raised" if shaded else "line")
