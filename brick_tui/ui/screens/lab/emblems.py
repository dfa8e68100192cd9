"""A small picture for each wish."""

from typing import NamedTuple

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.sprites import scaled, sprite

_COLOURS = {
    "g": "gold",
    "w": "wood",
    "r": "red",
    "b": "blue",
    "s": "steel",
    "y": "skin",
    "n": "green",
}


class Emblem(NamedTuple):
    pixels: str
    letters: str
    """For terminals without half blocks."""

    def draw(self, canvas: Canvas, area: Rect, scale: int = 1) -> None:
        if not canvas.skin.pixels:
            rows = self.letters.strip("\n").splitlines()
            canvas.letters(*area.centred(max(map(len, rows)), len(rows))[:2], rows, "text", True)
            return
        pixels = scaled(sprite(self.pixels), scale)
        x, y, _, _ = area.centred(len(pixels[0]), (len(pixels) + 1) // 2)
        canvas.pixels(x, 2 * y, pixels, _COLOURS)


SCALES = Emblem(
    """
    .......g.......
    .ggggggggggggg.
    ..s....g....s..
    ..s....g....s..
    ..s....g....s..
    .rrr...g...bbb.
    .rrr...g...bbb.
    ggggg..g..ggggg
    .ggg...g...ggg.
    .......g.......
    .....wwwww.....
    ...wwwwwwwww...
    """,
    r"""
  .----+----.
  |    |    |
 [_]   |   [_]
 \_/   |   \_/
     __|__
""",
)
HOURGLASS = Emblem(
    """
    wwwwwwwwwww
    .s.......s.
    .sgggggggs.
    ..sgggggs..
    ...sgggs...
    ....sgs....
    ....sgs....
    ...s.g.s...
    ..s..g..s..
    .s..ggg..s.
    .s.ggggg.s.
    wwwwwwwwwww
    """,
    r"""
=========
 \:::::/
   >:<
 /  :  \
=========
""",
)
RISING_ARROW = Emblem(
    """
    .........nnnnnn
    ..........nnnnn
    ...........nnnn
    rr........nnnnn
    rrr......nnn.nn
    .rrr....nnn...n
    ..rrr..nnn.....
    ...rrrnnn......
    ....rrnn.......
    .....rn........
    ...............
    sssssssssssssss
    """,
    r"""
         __
\         /|
 \      /
  \   /
___\/_______
""",
)
STEP_UP = Emblem(
    """
    ..yyy.....yyy..
    ..yyy.....yyy..
    .bbbbb...rrrrr.
    bbbbbbb.y.rrr.y
    b.bbb.b...r.r..
    y.bbb.y...r.r..
    ..bbb...ggggggg
    ..b.b...ggggggg
    ..b.b...nnnnnnn
    ..b.b...nnnnnnn
    ..b.b...ggggggg
    .ss.ss..ggggggg
    """,
    r"""
  O      o
 /|\    /|\
  |     / \
 / \   [___]
 | |   [___]
""",
)
