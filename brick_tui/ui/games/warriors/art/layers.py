"""Pictures made by laying small sprites over one another."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from brick_tui.ui.art.sprites import Sprite, scaled, sprite

CLEAR = "."
OUTLINE = "#"

# What each letter of a sprite is, unless a figure's own colours say otherwise.
COLOURS = {
    "k": "black",
    "W": "white",
    "h": "hair",
    "y": "gold",
    "Y": "gold_dark",
    "m": "white_dark",
    "M": "stone_dark",
    "w": "wood",
    "d": "wood_dark",
    "r": "red",
    "R": "red_dark",
    "o": "orange",
    "p": "pink",
    "g": "green",
    "G": "green_dark",
    "b": "teal",
    "B": "blue_dark",
    OUTLINE: "black",
}


class Layer(NamedTuple):
    x: int
    y: int
    rows: Sprite

    def moved(self, x: int, y: int) -> "Layer":
        return Layer(self.x + x, self.y + y, self.rows)


def at(x: int, y: int, drawing: str) -> Layer:
    return Layer(x, y, sprite(drawing))


NOTHING = at(0, 0, "")


def flattened(width: int, height: int, layers: Iterable[Layer]) -> Sprite:
    grid = [[CLEAR] * width for _ in range(height)]
    for left, top, rows in layers:
        for y, row in enumerate(rows, top):
            for x, letter in enumerate(row, left):
                if letter != CLEAR and 0 <= x < width and 0 <= y < height:
                    grid[y][x] = letter
    return tuple(map("".join, grid))


def turned(rows: Sprite, clockwise: bool) -> Sprite:
    if clockwise:
        return tuple(map("".join, zip(*reversed(rows), strict=True)))
    return tuple(map("".join, zip(*rows, strict=True)))[::-1]


def _framed(rows: Sprite) -> Sprite:
    edge = CLEAR * (len(rows[0]) + 2)
    return (edge, *(f"{CLEAR}{row}{CLEAR}" for row in rows), edge)


def _smoothed(rows: Sprite, factor: int) -> Sprite:
    """Scaled, with the steps in its outline eased by the rule of Scale2x."""
    big, small = [list(row) for row in scaled(rows, factor)], _framed(rows)
    for y, x, down, across in product(range(len(rows)), range(len(rows[0])), (-1, 1), (-1, 1)):
        corner = small[y + 1 + down][x + 1], small[y + 1][x + 1 + across]
        opposite = small[y + 1 - down][x + 1], small[y + 1][x + 1 - across]
        clear = [letter == CLEAR for letter in (*corner, *opposite)]
        if clear in ([True, True, False, False], [False, False, True, True]):
            row, column = y * factor + (factor - 1) * (down > 0), x * factor
            if clear[0] or rows[y][x] == CLEAR:
                big[row][column + (factor - 1) * (across > 0)] = corner[0]
    return tuple(map("".join, big))


@lru_cache(maxsize=256)
def outlined(rows: Sprite, factor: int) -> Sprite:
    """Scaled, and with a dark line around it, which makes it one pixel larger on every side."""
    grid = _framed(_framed(_smoothed(rows, factor) if factor > 1 else rows))
    return tuple(
        "".join(
            OUTLINE
            if row[x] == CLEAR and (above[x] + row[x - 1 : x + 2] + below[x]).strip(CLEAR)
            else row[x]
            for x in range(1, len(row) - 1)
        )
        for above, row, below in zip(grid, grid[1:], grid[2:], strict=False)
    )
