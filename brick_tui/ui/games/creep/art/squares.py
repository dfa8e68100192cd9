"""The squares of a map: a baseplate in daylight, and what is built on it."""

from functools import lru_cache
from typing import NamedTuple

from brick_tui.core.pictures import PICTURES
from brick_tui.games.creep.board import HOUSE_LETTERS, SPAWNER, WALL
from brick_tui.games.creep.settings import USUAL_COLOURS, Square
from brick_tui.twists import Badge, picture_of
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.art.palette import SEAT_COLOURS, Skin, ink_on
from brick_tui.ui.art.sprites import scaled, sprite
from brick_tui.ui.games.creep.art.creepers import draw_creeper
from brick_tui.ui.widgets.badges import draw_badges

_BRICKS = {
    "lime": "green", "cyan": "teal", "violet": "purple", "magenta": "pink", "silver": "stone",
    "grey": "stone", "gray": "stone", "black": "coal",
}  # fmt: skip
_USUAL_PICTURES = {"sink": "lava", "portal": "portal", "charge": "storm", "treasure": "chest"}
_PLUS = sprite(".m. mmm .m.")
_STUD = sprite(".sss. sssss sssss .sss.")


class Special(NamedTuple):
    """A square of the ruleset's own."""

    effect: str
    colour: str
    symbol: str
    picture: str


def special_of(square: Square, name: str = "") -> Special:
    """A picture keeps its own colour, unless the square has one that is not the usual."""
    picture = picture_of(name, square) or _USUAL_PICTURES.get(square.effect, "")
    keeps_colour = picture and square.colour == USUAL_COLOURS[square.effect]
    colour = "" if keeps_colour else _BRICKS.get(square.colour, square.colour)
    return Special(square.effect, colour, square.symbol, picture)


class Tile(NamedTuple):
    symbol: str
    paper: str
    mark: str = ""
    """That a move could end here, or the number of a step."""
    special: Special | None = None
    creeper: bool = False
    charge: int = 0
    badges: tuple[Badge, ...] = ()
    chosen: bool = False


@lru_cache(maxsize=1024)
def tile(skin: Skin, width: int, height: int, look: Tile) -> Canvas:
    canvas = Canvas(width, height, skin, look.paper)
    if look.special and not (look.creeper and (look.chosen or not skin.pixels)):
        _draw_special(canvas, look.special, lit=bool(look.mark))
    elif look.symbol == WALL:
        _draw_wall(canvas, "stone")
    elif look.symbol == SPAWNER:
        _draw_spawner(canvas)
    elif not (look.mark or look.creeper):
        _draw_ground(canvas, look)
    if look.creeper:
        _draw_creeper(canvas, look)
    if look.mark:
        _draw_mark(canvas, look)
    return canvas


@lru_cache(maxsize=256)
def row_of_tiles(skin: Skin, width: int, height: int, looks: tuple[Tile, ...]) -> Canvas:
    """A move changes few rows, so the rest are not put together again."""
    canvas = Canvas(width * len(looks), height, skin)
    for index, look in enumerate(looks):
        canvas.paste(index * width, 0, tile(skin, width, height, look))
    return canvas


def _draw_creeper(canvas: Canvas, look: Tile) -> None:
    area = canvas.area
    draw_creeper(canvas, area, "chosen" if look.chosen else "charged" * bool(look.charge))
    if look.charge and area.height > 1:
        canvas.line(area.row(-1), f"+{look.charge}", "white", "blue_dark", True, "right")
    # Most of its face must still show.
    corner = area.row(0 if look.charge else -1).split_x(-max(area.width // 2, area.width - 3))[1]
    draw_badges(canvas, corner, look.badges, "right")


def _draw_ground(canvas: Canvas, look: Tile) -> None:
    """Studs are as faint as the squares' edges, so that nothing here looks like a marker."""
    skin, (width, height) = canvas.skin, canvas.area.size
    middle = canvas.area.row((height - 1) // 2)
    if look.symbol in "sS":
        canvas.line(middle, "( )" if width > 2 else "()", "spawn_ring", align="centre")
    elif look.symbol == " ":
        return
    elif not (skin.pixels and skin.colours == 256):  # neighbours are alike, so each needs a dot
        canvas.line(middle, "·", "stud", align="centre")
    elif height >= 4:
        ground, is_alt, _ = look.paper.partition("_alt")
        rows, other = scaled(_STUD, 1 + (height > 5)), ground + "_alt" * (not is_alt)
        canvas.pixels((width - len(rows[0])) // 2, height - len(rows) // 2, rows, {"s": other})


def _draw_mark(canvas: Canvas, look: Tile) -> None:
    (width, height), mark = canvas.area.size, look.mark
    if look.special or look.creeper or look.symbol == WALL:  # at the edges, to leave the picture
        corners = [(0, 0), (width - 1, height - 1)]
        for x, y in corners if mark == "+" and width > 2 else corners[:1]:
            canvas.text(x, y, mark[:width] if height > 1 else mark[0], "black", look.paper, True)
    elif mark == "+" and height >= 4 and canvas.skin.pixels:
        canvas.pixels((width - len(_PLUS)) // 2, height - 2, _PLUS, {"m": "orange_dark"})
    else:
        canvas.line(canvas.area.row((height - 1) // 2), mark[-width:], "black", "", True, "centre")


def _draw_special(canvas: Canvas, special: Special, lit: bool) -> None:
    area, picture = canvas.area, special.picture
    colour = special.colour or PICTURES[picture].colour
    if special.effect == "wall" and picture in ("", "wall"):
        _draw_wall(canvas, colour)
    elif area.height == 1 or not picture:
        canvas.fill(area.inset(lit or area.height > 1), colour)
        middle = area.row((area.height - 1) // 2)
        canvas.line(middle, special.symbol, ink_on(colour), colour, True, "centre")
    else:
        if canvas.skin.pixels and not lit and special.effect in ("sink", "wall"):
            # They fill their squares, so that a river or a hedge is all of a piece.
            canvas.fill(area, colour if picture in ("lava", "water") else "stone_dark")
        draw_icon(canvas, area, picture, colour)


def _draw_wall(canvas: Canvas, colour: str) -> None:
    width, height = canvas.area.size
    if not canvas.skin.pixels:
        canvas.fill(canvas.area, f"{colour}_dark", "#", colour)
        return
    courses = [("aabb" * width)[2 * (y % 2) :][:width] for y in range(2 * height)]
    canvas.pixels(0, 0, courses, {"a": colour, "b": f"{colour}_dark"})


def _draw_spawner(canvas: Canvas) -> None:
    width, height = canvas.area.size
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
    if symbol == "." and canvas.skin.pixels:  # the painter's ground has no checks to count by
        canvas.line(area.row((area.height - 1) // 2), "·", "stud", align="centre")
