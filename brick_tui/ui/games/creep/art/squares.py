"""The squares of a map: a baseplate in daylight, and what is built on it."""

from functools import lru_cache
from typing import NamedTuple

from brick_tui.games.creep.board import HOUSE_LETTERS
from brick_tui.games.creep.settings import Square
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import SEAT_COLOURS, Skin, ink_on
from brick_tui.ui.art.sprites import sprite
from brick_tui.ui.games.creep.art.creepers import draw_creeper

_BRICKS = {
    "lime": "green", "cyan": "teal", "violet": "purple", "magenta": "pink", "silver": "stone",
    "grey": "stone", "gray": "stone", "black": "coal",
}  # fmt: skip
# By effect: in pixels, where a and b are the square's colour and its shade, and in letters.
_SPECIAL = {
    "sink": (sprite("abaaa aayab baaaa aabay"), ("~~~~~", "~~~~~")),
    "portal": (sprite(".aaa. abkba abkba .aaa."), ("((@))", " '-' ")),
    "charge": (sprite(".kak. kaakk kkaak .kak."), (" _/  ", "  /  ")),
    "treasure": (sprite(".aaa. ddddd dwywd ddddd"), (" ___ ", "[_$_]")),
}


class Special(NamedTuple):
    """A square of the ruleset's own."""

    effect: str
    colour: str
    symbol: str


def special_of(square: Square) -> Special:
    return Special(square.effect, _BRICKS.get(square.colour, square.colour), square.symbol)


class Tile(NamedTuple):
    symbol: str
    paper: str
    mark: str = ""
    special: Special | None = None
    creeper: bool = False
    charge: int = 0


@lru_cache(maxsize=1024)
def tile(skin: Skin, width: int, height: int, look: Tile) -> Canvas:
    canvas = Canvas(width, height, skin, look.paper)
    middle = canvas.area.row((height - 1) // 2)
    is_chosen = look.paper == "bar"
    if look.special and not (look.creeper and (is_chosen or not skin.pixels)):
        _draw_special(canvas, look.special, lit=look.paper not in ("field", "field_alt"))
    if look.creeper:
        draw_creeper(canvas, canvas.area, "chosen" if is_chosen else "charged" * bool(look.charge))
        if look.charge and height > 1:
            canvas.line(canvas.area.row(-1), f"+{look.charge}", "white", "blue_dark", True, "right")
    elif look.symbol == "X":
        _draw_wall(canvas)
    elif look.symbol == "#":
        _draw_spawner(canvas)
    elif look.mark:
        mark = look.special.symbol + look.mark if look.special and height == 1 else look.mark
        canvas.line(middle, mark[-width:], "black", look.paper, True, "centre")
    elif look.symbol in "sS":
        canvas.line(middle, "( )" if width > 2 else "()", "spawn_ring", align="centre")
    elif not look.special and look.symbol != " ":
        _draw_stud(canvas)
    return canvas


def _draw_stud(canvas: Canvas) -> None:
    width, height = canvas.area.width, canvas.area.height
    if canvas.skin.pixels and height >= 4:
        size = 3 if width % 2 else 4
        rows = [f".{'l' * (size - 2)}.", "l" * (size - 1) + "s", f".{'s' * (size - 2)}."]
        canvas.pixels((width - size) // 2, height - 2, rows, {"l": "stud_top", "s": "stud"})
    else:
        stud = "•" if canvas.skin.pixels else "·"
        canvas.line(canvas.area.row((height - 1) // 2), stud, "stud", align="centre")


def _draw_special(canvas: Canvas, special: Special, lit: bool) -> None:
    width, height, colour = canvas.area.width, canvas.area.height, special.colour
    pixels, letters = _SPECIAL[special.effect]
    if height == 1 or not canvas.skin.pixels:
        rows = letters if height > 1 else (special.symbol * (1 + 2 * (special.effect == "sink")),)
        place = canvas.area.centred(width, len(rows))
        paper = "" if lit else colour
        for y, row in enumerate(rows):
            canvas.line(
                place.row(y), row[:width], "black" if lit else ink_on(colour), paper, True, "centre"
            )
        return
    stretched = [
        "".join(pixels[y * 4 // (2 * height)][x * 5 // width] for x in range(width))
        for y in range(2 * height)
    ]
    if lit and special.effect == "sink":  # it fills its square, which would hide the light
        stretched = [f".{row[1:-1]}." for row in stretched]
    colours = {"a": colour, "b": f"{colour}_dark", "y": "yellow", "k": "black", "w": "wood"}
    canvas.pixels(0, 0, stretched, colours | {"d": "wood_dark"})


def _draw_wall(canvas: Canvas) -> None:
    width, height = canvas.area.width, canvas.area.height
    if not canvas.skin.pixels:
        canvas.fill(canvas.area, "stone_dark", "#", "stone")
        return
    courses = [("aabb" * width)[2 * (y % 2) :][:width] for y in range(2 * height)]
    canvas.pixels(0, 0, courses, {"a": "stone", "b": "stone_dark"})


def _draw_spawner(canvas: Canvas) -> None:
    width, height = canvas.area.width, canvas.area.height
    if not canvas.skin.pixels or height == 1:
        canvas.fill(canvas.area, "black", "%", "orange")
        return
    rings = [
        "".join("cfyf"[min(x, y, width - 1 - x, 2 * height - 1 - y) % 4] for x in range(width))
        for y in range(2 * height)
    ]
    canvas.pixels(0, 0, rings, {"c": "black", "f": "orange", "y": "yellow"})


def draw_symbol(canvas: Canvas, area: Rect, symbol: str, special: Special | None = None) -> None:
    """One symbol of a map, as the map painter shows it."""
    if symbol in HOUSE_LETTERS:
        colour = SEAT_COLOURS[HOUSE_LETTERS.index(symbol)]
        canvas.fill(area, colour)
        canvas.line(area.row((area.height - 1) // 2), symbol, ink_on(colour), "", True, "centre")
        return
    look = Tile(symbol, "spawn" if symbol in "sS" else "field", "", special, symbol == "S")
    canvas.paste(area.x, area.y, tile(canvas.skin, area.width, area.height, look))
