"""Big words built from bricks."""

from collections.abc import Sequence

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.sprites import sprite

HEIGHT = 5
RAINBOW = ("red", "yellow", "blue", "green", "purple", "orange")

_LETTERS = {
    "A": sprite(".##. #..# #### #..# #..#"),
    "B": sprite("###. #..# ###. #..# ###."),
    "C": sprite(".### #... #... #... .###"),
    "D": sprite("###. #..# #..# #..# ###."),
    "G": sprite(".### #... #.## #..# .###"),
    "H": sprite("#..# #..# #### #..# #..#"),
    "I": sprite("### .#. .#. .#. ###"),
    "K": sprite("#..# #.#. ##.. #.#. #..#"),
    "O": sprite(".##. #..# #..# #..# .##."),
    "R": sprite("###. #..# ###. #.#. #..#"),
    "T": sprite("### .#. .#. .#. .#."),
    "U": sprite("#..# #..# #..# #..# .##."),
    "V": sprite("#...# #...# #...# .#.#. ..#.."),
    "W": sprite("#...# #...# #.#.# ##.## #...#"),
    "Y": sprite("#.# #.# .#. .#. .#."),
    "!": sprite("# # # . #"),
    " ": sprite(". . . . ."),
}


def _width(words: str) -> int:
    return 2 * (sum(len(_LETTERS[letter][0]) + 1 for letter in words) - 1)


def draw_words(canvas: Canvas, area: Rect, words: str, colours: Sequence[str] = RAINBOW) -> None:
    """As large as fits, in the middle of `area`."""
    scale = max(1, min(area.width // _width(words), area.height // HEIGHT))
    place = area.centred(_width(words) * scale, HEIGHT * scale)
    x = place.x
    for index, letter in enumerate(words):
        colour = colours[index % len(colours)]
        for row, bricks in enumerate(_LETTERS[letter]):
            for column, brick in enumerate(bricks):
                if brick == "#":
                    at = Rect(x + 2 * scale * column, place.y + scale * row, 2 * scale, scale)
                    _draw_brick(canvas, at, colour)
        x += 2 * scale * (len(_LETTERS[letter][0]) + 1)


def _draw_brick(canvas: Canvas, area: Rect, colour: str) -> None:
    if canvas.skin.pixels:
        canvas.fill(area, colour)
        canvas.text(area.x, area.bottom - 1, "▂" * area.width, f"{colour}_dark", colour)
    else:
        canvas.letters(area.x, area.y, ["##" * area.height] * area.height, f"{colour}_text", True)


def draw_baseplate(canvas: Canvas, area: Rect) -> None:
    """A row of studs for things to stand on."""
    studs = "▄██▄" if canvas.skin.pixels else "_n__"
    canvas.text(area.x, area.y, (studs * area.width)[: area.width], "green_dark")
