"""The figure builder's pictures: the figure being built, its squad, and a shelf of parts."""

from collections.abc import Sequence
from typing import NamedTuple

from brick_tui.core.players import Look
from brick_tui.core.text import count
from brick_tui.ui.art.backdrop import backdrop
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect, window
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.games.warriors.art.figures import HEIGHT, SMALL_WIDTH, WIDTH, draw_figure

# On a low shelf, the rows of a figure that are left off the top, by the part that is on show.
_CUT_OFF = {"head": 0, "hat": 0, "skin": 0, "body": 3, "colour": 3, "trim": 3}


class Sample(NamedTuple):
    look: Look
    rank_look: str
    name: str
    stars: int = 0
    """The stars that would unlock it, or 0 if it is open."""


def draw_model(canvas: Canvas, sample: Sample, note: str) -> None:
    area, look = canvas.area, sample.look
    scale = max(1, min(area.width // WIDTH, area.height // HEIGHT, 4)) if canvas.skin.pixels else 1
    floor = area.height - min(3, (area.height - HEIGHT * scale) // 2)
    if not canvas.skin.pixels or area.width > 2 * WIDTH * min(2, scale):
        horizon, colours = floor - 2 * scale, (look.colour, look.trim)
        canvas.paste(0, 0, backdrop(canvas.skin, area, horizon, min(2, scale), colours))
    else:
        canvas.fill(area, "sky")
        canvas.fill(area.split_y(floor - 2)[1], "sand")
    stand = Rect(0, floor - HEIGHT * scale, area.width, HEIGHT * scale)
    draw_figure(canvas, stand, look, sample.rank_look)
    name = f" {fit(sample.name, area.width - 2)} "
    canvas.line(area.row(0), name, ink_on(look.colour), look.colour, True, "right")
    if note:
        canvas.line(area.row(-1), f" {note} ", "black", "accent", True, "centre")


def draw_line_up(canvas: Canvas, looks: Sequence[Look], current: int) -> dict[int, Rect]:
    """Returns where each figure is, by its index."""
    area, places = canvas.area, {}
    roomy = area.height >= HEIGHT + 2
    pitch, height = (WIDTH + 1, HEIGHT + 1) if roomy else (SMALL_WIDTH + 4, 4)
    across, down = max(1, area.width // pitch), max(1, area.height // height)
    for order, index in enumerate(window(len(looks), current, across * down)):
        x, y = 1 + order % across * pitch, area.height % height + order // across * height
        places[index] = place = Rect(x, y, pitch, height)
        if index == current and canvas.skin.pixels:
            canvas.fill(place, "sky")
        draw_figure(canvas, place if roomy else place.split_x(3)[1], looks[index])
        ink, paper = ("black", "accent") if index == current else ("dim", "panel")
        label = f"{'›' if index == current else ' '}{index + 1} {looks[index].name * roomy}"
        canvas.line(place, label, ink, paper, True)
    return places


def draw_shelf(
    canvas: Canvas, samples: Sequence[Sample], current: int, part: str
) -> dict[int, Rect]:
    """Returns where each sample is, by its index. The arrows at the ends stand for the next."""
    area = canvas.area
    pitch = WIDTH + 2 if area.height > HEIGHT else 15
    shown = window(len(samples), current, (area.width - 4) // pitch)
    left = (area.width - pitch * len(shown) + 1) // 2
    places = {}
    for column, index in enumerate(shown):
        places[index] = place = Rect(left + column * pitch, 0, pitch - 1, area.height)
        sample, (label, picture) = samples[index], place.split_y(1)
        paper = "stone_dark" if sample.stars else "sky"
        canvas.fill(picture, paper if canvas.skin.pixels else "panel")
        draw_part(canvas, picture, sample.look, sample.rank_look, part)
        words = count(sample.stars, "star") if sample.stars else sample.name
        chosen = index == current
        canvas.fill(label, "accent" if chosen else "raised")
        ink = "black" if chosen else "accent_text" if sample.stars else "text"
        words = f"›{fit(words, label.width - 2)}‹" if chosen else words
        canvas.line(label, words, ink, bold=chosen, align="centre")
    for index, x, arrow in ((shown[0] - 1, 0, " «"), (shown[-1] + 1, area.width - 2, "»")):
        if index in range(len(samples)):
            places[index] = Rect(x, 0, 2, area.height)
            canvas.text(x, area.height // 2, arrow, "accent_text", bold=True)
    return places


def draw_part(canvas: Canvas, area: Rect, look: Look, rank_look: str, part: str) -> None:
    """A whole figure, or in a low place, the piece of it that shows this part."""
    window = Canvas(area.width, area.height, canvas.skin, canvas.paper_at(area.x, area.y))
    stand = window.area
    if canvas.skin.pixels and area.height < HEIGHT:
        top = -min(HEIGHT - area.height, _CUT_OFF.get(part, 1))
        stand = Rect(-3 * (part == "weapon"), top, area.width + 1, HEIGHT)
    draw_figure(window, stand, look, rank_look)
    canvas.paste(area.x, area.y, window)
