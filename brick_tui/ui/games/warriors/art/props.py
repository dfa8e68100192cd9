"""The things in the arena that are not figures: prizes, coins, bricks, shields and shots."""

from math import pi, sin
from typing import NamedTuple

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Point
from brick_tui.ui.art.sprites import Sprite, mirrored, phase, scaled, scatter, sprite
from brick_tui.ui.games.warriors.art.layers import COLOURS, OUTLINE, outlined


class Prop(NamedTuple):
    pixels: Sprite
    letters: Sprite
    colour: str
    """The brick colour of its letters, and of c and C among its pixels."""


def _prop(pixels: str, letters: str, colour: str) -> Prop:
    return Prop(sprite(pixels), tuple(letters.split("\n")), colour)


_BOX = "YyyyyykyyyyyY YwwwwyyywwwwY YwwwwwwwwwwwY YdddddddddddY YwwwwwwwwwwwY YYYYYYYYYYYYY"
_BOX_LETTERS = "|====[]====|\n|__________|"
CHEST = _prop(
    f"..YwwwYwwwY.. .YwwwwYwwwwY. YdddddYdddddY {_BOX}",
    f" .--------.\n/__________\\\n{_BOX_LETTERS}",
    "yellow",
)
OPEN_CHEST = _prop(
    f".YYYYYYYYYYY. YdddddddddddY YdddddWdddddY .YddyyyyyddY. .yyWyyYyyWyy. yYyyyYyyyyyYy {_BOX}",
    f" .--------.\n \\  $ $$  /\n $$$$$$$$$$\n{_BOX_LETTERS}",
    "yellow",
)
_STAVES = ".wdwwdww. MMMMMMMMM wwdwwdwwd wwdwwdwwd wwdwwdwwd MMMMMMMMM .wdwwdww."
_STAVE_LETTERS = "(======)\n(||||||)\n \\====/"
BARREL = _prop(f".ddddddd. {_STAVES}", f" .----.\n{_STAVE_LETTERS}", "brown")
OPEN_BARREL = _prop(f"...yWy... .dyyYyyd. {_STAVES}", f"  $ $$\n{_STAVE_LETTERS}", "brown")
SMALL_CHEST = _prop(
    "YYYYYY YddddY .yWyy. yyyyWy YwyywY YwwwwY YYYYYY", " $$$$\n|=[]=|\n|____|", "yellow"
)
SMALL_BARREL = _prop("..yW.. .dyyd. MMMMMM wdwwdw wdwwdw MMMMMM", "  $$\n(====)\n(____)", "brown")

GOLD_IN_A_COIN = 25
COIN = _prop(".yy. yWyY yyyY .YY.", "($)", "yellow")
TOKEN = _prop("c.c.c ccccc CCCCC", "[*]", "orange")
TRIBUTE = _prop("c.c.c ccccc CCCCC", "[^]", "purple")
HEART = _prop("cc.cc ccccc .ccc. ..c..", "+", "green")
SPARK = _prop(".y. yWy .y.", "*", "yellow")
FLAME = _prop(".r. .o. ror oyo .y.", "^", "orange")
SHIELD = _prop("mmmmm mcccm mcWcm mWWWm mcWcm mcWcm mcccm .mcm. ..m..", "[#]\n[#]\n\\#/", "teal")
SHOTS = {
    "archer": _prop("W....m. .ddddmm W....m.", ">-->", "brown"),
    "wizard": _prop("...bb. b.bWWb .bbWWb ...bb.", "~~*", "teal"),
    "dragon": _prop("....rro. r.rooyyo .rooyWyo r..rooo.", "=<@@", "orange"),
    "hatchling": FLAME,
    "healer": SPARK,
}
_DIGITS = {
    "0": sprite("ccc c.c c.c c.c ccc"),
    "1": sprite(".c. cc. .c. .c. ccc"),
    "2": sprite("ccc ..c ccc c.. ccc"),
    "3": sprite("ccc ..c .cc ..c ccc"),
    "4": sprite("c.c c.c ccc ..c ..c"),
    "5": sprite("ccc c.. ccc ..c ccc"),
    "6": sprite("ccc c.. ccc c.c ccc"),
    "7": sprite("ccc ..c ..c .c. .c."),
    "8": sprite("ccc c.c ccc c.c ccc"),
    "9": sprite("ccc c.c ccc ..c ccc"),
    "+": sprite("... .c. ccc .c. ..."),
    "-": sprite("... ... ccc ... ..."),
}


def draw_prop(canvas: Canvas, at: Point, prop: Prop, scale: int = 1, flipped: bool = False) -> None:
    """With the middle of its foot at `at`."""
    rows = prop.pixels if canvas.skin.pixels else prop.letters
    rows = mirrored(rows) if flipped else rows
    if not canvas.skin.pixels:
        left = at[0] - max(map(len, rows)) // 2
        canvas.letters(left, at[1] // 2 - len(rows), rows, f"{prop.colour}_text", True)
        return
    rows = outlined(rows, scale) if scale > 1 else rows
    colours = COLOURS | {"c": prop.colour, "C": f"{prop.colour}_dark"}
    canvas.pixels(at[0] - len(rows[0]) // 2, at[1] - len(rows), rows, colours)


def draw_number(canvas: Canvas, at: Point, text: str, colour: str) -> None:
    """Eight columns to a character, from its top left. Needs pixels."""
    rows = tuple(".".join(row) for row in zip(*map(_DIGITS.__getitem__, text), strict=True))
    canvas.pixels(*at, outlined(scaled(rows, 2), 1), {"c": colour, OUTLINE: "white"})


def draw_flight(
    canvas: Canvas, start: Point, end: Point, prop: Prop, count: int, progress: float, hop: int
) -> None:
    """Props that arc from `start` to `end`, one after another."""
    for index in range(count):
        delay = 0.5 * index / count
        flown = phase(progress, delay, delay + (0.5 if count > 1 else 1))
        if 0 < flown < 1:
            height = sin(pi * flown) * (hop + scatter(index, hop // 2 + 1))
            x, y = (a + (b - a) * flown for a, b in zip(start, end, strict=True))
            draw_prop(canvas, (round(x), round(y - height)), prop)


def draw_rising(
    canvas: Canvas, foot: Point, width: int, height: int, prop: Prop, progress: float
) -> None:
    """Props that float up on both sides of a figure."""
    for index in range(2 + width // 8):
        x = foot[0] + (-1) ** index * (width // 2 - scatter(index, width // 5 + 1))
        risen = (progress + index * 0.37) % 1
        draw_prop(canvas, (x, foot[1] - round(risen * height * 0.8)), prop)
