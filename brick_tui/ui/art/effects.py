"""Explosions, flying bricks and confetti."""

from math import cos, pi, sin

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Point, Rect
from brick_tui.ui.art.lettering import RAINBOW
from brick_tui.ui.art.sprites import phase, scatter


def middle_of(area: Rect) -> Point:
    return area.x + area.width // 2, 2 * area.y + area.height


def _speck(canvas: Canvas, x: float, y: float, colour: str, letters: str) -> None:
    if canvas.skin.pixels:
        canvas.pixels(round(x), round(y), ["x" * len(letters)], {"x": colour})
    else:
        canvas.text(round(x), round(y) // 2, letters, f"{colour}_text", bold=True)


def draw_explosion(canvas: Canvas, centre: Point, radius: int, progress: float) -> None:
    """A ball of fire that swells, and then thins to a ring."""
    if not 0 < progress < 1:
        return
    outer, hollow = radius * (0.4 + 0.6 * progress), radius * phase(progress, 0.4, 1)
    for y in range(-radius, radius + 1):
        for x in range(-radius, radius + 1):
            distance = (x * x + y * y) ** 0.5 + scatter(x * 31 + y * 7, 3) * 0.6
            if hollow <= distance <= outer + 0.6:
                heat = min(3, int(3.5 * distance / (outer + 0.6)))
                colour = ("white", "yellow", "orange", "red")[heat]
                _speck(canvas, centre[0] + x, centre[1] + y, colour, "@#**"[heat])


def draw_flying_bricks(
    canvas: Canvas, start: Point, end: Point | None, count: int, colour: str, progress: float
) -> None:
    """Bricks that arc over to `end` one after another, or with no end, scatter."""
    count = min(count, 12)
    for index in range(count):
        delay = 0.4 * index / count
        flown = phase(progress, delay, delay + 0.6)
        if 0 < flown < 1:
            angle = 2 * pi * index / count
            x, y = end or (start[0] + 12 * cos(angle), start[1] + 12 * sin(angle))
            hop = sin(pi * flown) * (2 + scatter(index, 5))
            at = start[0] + (x - start[0]) * flown, start[1] + (y - start[1]) * flown - hop
            _speck(canvas, *at, colour, "[]")


def draw_confetti(canvas: Canvas, area: Rect, fallen: float) -> None:
    for index in range(area.width * area.height // 30):
        x = area.x + scatter(index * index + 3, area.width)
        y = scatter(index * 7 + x, 2 * area.height) + fallen * (8 + scatter(index, 12))
        colour = RAINBOW[index % len(RAINBOW)]
        _speck(canvas, x, 2 * area.y + int(y) % (2 * area.height), colour, "*.+"[index % 3])


def draw_sparkles(canvas: Canvas, centre: Point, radius: int, colour: str, progress: float) -> None:
    """A ring of specks that spreads out."""
    for index in range(16) if 0 < progress < 1 else ():
        angle, reach = pi * index / 8 + progress, radius * (0.3 + 0.7 * progress)
        x, y = centre[0] + reach * cos(angle), centre[1] + reach * sin(angle)
        _speck(canvas, x, y, colour, "*+"[index % 2])
