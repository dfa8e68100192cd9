"""Seats and codes, drawn as bricks."""

from brick_tui.core.players import Player
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import ink_on, seat_colours

FREE = "raised"


def colours_of_seats(shared: SharedTable) -> list[str]:
    """Those that the game will give them, or `FREE`."""
    seats = shared.file.seats
    colours = seat_colours([Player(seat.name, colour=seat.colour) for seat in seats])
    return [FREE if seat.free else colour for seat, colour in zip(seats, colours, strict=True)]


def draw_brick(canvas: Canvas, area: Rect, colour: str, *lines: str) -> None:
    """A brick with studs on its top row, and lines of text on its face."""
    studs, face = area.split_y(1)
    plain = not canvas.skin.colours
    stud = "▄▄" if canvas.skin.pixels else "__" if plain else "[]"
    canvas.line(studs, " ".join([stud] * ((area.width - 1) // 3)), colour, align="centre")
    canvas.fill(face, "accent" if plain and colour != FREE else colour)
    ink = "text" if colour == FREE else ink_on(colour)
    top = (face.height - len(lines)) // 2
    for index, line in enumerate(lines):
        canvas.line(face.inset(1).row(top + index), line, ink, bold=index == 0, align="centre")
