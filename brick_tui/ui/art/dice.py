"""Dice, in the largest of three sizes that fits."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import Skin, ink_on
from brick_tui.ui.art.sprites import scaled, scatter, sprite

_PIPS = {
    0: "... ... ...",
    1: "... .o. ...",
    2: "..o ... o..",
    3: "..o .o. o..",
    4: "o.o ... o.o",
    5: "o.o .o. o.o",
    6: "o.o o.o o.o",
    7: "o.o ooo o.o",
    8: "ooo o.o ooo",
    9: "ooo ooo ooo",
}
_CREEPER = sprite("####### ###f### #ggggg# #gogog# #ggggg# #g#g#g# #######")


class Shown(NamedTuple):
    """A die as it lies. A face of `None` is a die not rolled yet."""

    face: Face | None
    colour: str = "die"
    spent: bool = False
    lift: int = 0


def tumbling(faces: Sequence[Face], result: Face, index: int, progress: float) -> tuple[Face, int]:
    """The face that shows, and how high the die has hopped. Dice land from left to right."""
    if progress >= min(0.95, 0.6 + 0.12 * index):
        return result, 0
    turn = int(progress * 9) + 17 * index
    return faces[scatter(turn, len(faces))], turn % 2


def draw_dice(canvas: Canvas, area: Rect, dice: Sequence[Shown], between: str = "") -> list[Rect]:
    """Returns where each die lies. `between` has a sign for each gap, such as "+x"."""
    places = _places(canvas.skin, area, dice)
    for index, (die, place) in enumerate(zip(dice, places, strict=True)):
        paper = canvas.paper_at(place.x, place.y)
        canvas.paste(place.x, place.y, _die(canvas.skin, die, place.width, place.height, paper))
        if 0 < index <= len(between) and place.x > places[0].x:
            gap = (place.x - places[index - 1].right + 1) // 2
            canvas.text(place.x - gap, place.y + place.height // 2, between[index - 1], bold=True)
    return places


def _places(skin: Skin, area: Rect, dice: Sequence[Shown]) -> list[Rect]:
    count = len(dice)
    sizes = [(14, 8, 3), (14, 8, 2)] if skin.pixels else [(9, 5, 1)]
    for width, height, gap in (*sizes, (7, 4, 3), (7, 4, 2), (7, 4, 1), (5, 3, 1)):
        total = count * (width + gap) - gap
        if total <= area.width and height <= area.height:
            x, y, _, _ = area.centred(total, height)
            return [Rect(x + index * (width + gap), y, width, height) for index in range(count)]
    width = max(len(str(die.face or 0)) for die in dice) + 2
    across = min(count, max(1, (area.width + 1) // (width + 1)))
    if -(-count // across) > area.height:
        width -= 2
        across = min(count, max(1, (area.width + 1) // (width + 1)))
    x, y, _, _ = area.centred(across * (width + 1) - 1, -(-count // across))
    return [Rect(x + i % across * (width + 1), y + i // across, width, 1) for i in range(count)]


@lru_cache(maxsize=256)
def _die(skin: Skin, die: Shown, width: int, height: int, paper: str) -> Canvas:
    canvas = Canvas(width, height, skin, paper)
    body = "raised" if die.spent else die.colour
    ink = "line" if die.spent else ink_on(body)
    word = "?" if die.face is None else str(die.face)
    if height == 1:
        word = "-" if die.spent else word
        canvas.fill(canvas.area, body)
        framed = word if skin.colours or width < len(word) + 2 else f"[{word:^{width - 2}}]"
        canvas.line(canvas.area, framed, ink, bold=True, align="centre")
    elif not skin.pixels:
        _draw_outlined(canvas, die, word)
    elif height == 3:
        canvas.fill(canvas.area, body)
        if die.face in _PIPS:
            for y, row in enumerate(_PIPS[int(die.face)].split()):
                canvas.text(1, y, row.replace(".", " ").replace("o", "•"), ink, bold=True)
        else:
            canvas.line(canvas.area.row(1), word, ink, bold=True, align="centre")
    else:
        colours = {"#": body, "o": ink, "g": "green_dark", "f": "orange"}
        if die.face == "C":
            colours |= {"o": body} | ({"g": ink, "f": ink} if die.spent else {})
        canvas.pixels(0, 1 - die.lift, scaled(_face_pixels(die.face), width // 7), colours)
        if die.face not in (*_PIPS, "C"):
            canvas.line(canvas.area.row(height // 2), word, ink, body, True, "centre")
    return canvas


def _face_pixels(face: Face | None) -> tuple[str, ...]:
    if face == "C":
        return _CREEPER
    pips = _PIPS[face if isinstance(face, int) and face in _PIPS else 0].replace(".", "#")
    rows = [f"#{'#'.join(row)}#" for row in pips.split()]
    return ("#" * 7, rows[0], "#" * 7, rows[1], "#" * 7, rows[2], "#" * 7)


def _draw_outlined(canvas: Canvas, die: Shown, word: str) -> None:
    width, height = canvas.area.width, canvas.area.height
    ink = "line" if die.spent else "text" if die.colour == "die" else f"{die.colour}_text"
    inside = [" " * (width - 2)] * (height - 2)
    if die.spent:
        inside[len(inside) // 2] = "-".center(width - 2)
    elif height == 5 and die.face in _PIPS:
        rows = _PIPS[int(die.face)].split()
        inside = [" ".join(row).replace(".", " ").center(width - 2) for row in rows]
    else:
        inside[len(inside) // 2] = word.center(width - 2)
        if height == 4 and die.face in _PIPS:
            inside[0] = _pips_in_a_row(int(die.face)).center(width - 2)
        elif height >= 4 and die.face == "C":
            inside[0] = "(o.o)".center(width - 2)
    across = "─" * (width - 2)
    canvas.letters(0, 0, [f"╭{across}╮", *(f"│{row}│" for row in inside), f"╰{across}╯"], ink, True)


def _pips_in_a_row(number: int) -> str:
    if number > 5:
        return ":" * (number // 2) + "." * (number % 2)
    return {2: "o o", 4: "oo oo"}.get(number, "o" * number)
