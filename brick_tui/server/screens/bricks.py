"""Codes and seats, drawn as bricks."""

from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect, ink_on


def brick(canvas: Canvas, area: Rect, colour: str, *lines: str) -> None:
    """A brick with studs on its top row, and lines of text on its face."""
    studs, face = area.split_y(1)
    plain = not canvas.skin.colours
    stud = "▄▄" if canvas.skin.pixels else "__" if plain else "[]"
    canvas.line(studs, " ".join([stud] * ((area.width - 1) // 3)), colour, align="centre")
    canvas.fill(face, "accent" if plain and colour != "raised" else colour)
    ink = "text" if colour == "raised" else ink_on(colour)
    top = (face.height - len(lines)) // 2
    for index, line in enumerate(lines):
        canvas.line(face.inset(1).row(top + index), line, ink, bold=index == 0, align="centre")


def code_in_bricks(canvas: Canvas, area: Rect, parts: list[str]) -> None:
    width = max(7, len(parts[0]) + 6)
    row = area.centred(len(parts) * (width + 1) - 1, area.height)
    colours = (*SEAT_COLOURS, "green")
    for index, part in enumerate(parts):
        place = Rect(row.x + index * (width + 1), row.y, width, row.height)
        brick(canvas, place, colours[index % len(colours)], part)
