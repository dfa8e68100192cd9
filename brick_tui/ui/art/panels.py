"""Headings and meters, for panels that are pictures."""

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import Skin, ink_on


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


def meter_parts(
    skin: Skin, width: int, value: float, most: float, ink: str
) -> list[tuple[str, str]]:
    """A bar that is only empty at zero, and only full at `most`: its texts and their inks."""
    filled = round(width * value / most) if most else 0
    filled = min(max(filled, value > 0), width - (value < most))
    rest, shade = ("▇", "raised") if skin.pixels and skin.colours == 256 else ("·", "line")
    return [("▇" * filled, ink), (rest * (width - filled), shade)]


def meter(canvas: Canvas, area: Rect, value: float, most: float, ink: str) -> None:
    x = area.x
    for text, shade in meter_parts(canvas.skin, area.width, value, most, ink):
        x = canvas.text(x, area.y, text, shade)
