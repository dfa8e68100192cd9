"""The squares of a Creep & Grief map, and the creepers that walk on them."""

from functools import lru_cache

from brick_tui.ui.art.sprites import Sprite, scaled, sprite
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect, Skin, ink_on

_SMALL = sprite(".ggg. gwgwg dgggd .d.d.")
_MEDIUM = sprite("...f... .ggggg. .gwgwg. .ggggg. .gdddg. .d...d.")
_LARGE = sprite("""
    .....f...
    ....s....
    .ggggggg.
    .gwkgkwg.
    .ggggggg.
    .ggdddgg.
    ..ggggg..
    .dd...dd.
""")
_CREEPER_COLOURS = {
    "g": "green", "d": "green_dark", "w": "white", "k": "black", "f": "orange", "s": "steel",
}  # fmt: skip
_FIZZING = {"g": "orange", "d": "red", "f": "yellow"}


def creeper_sprite(width: int, height: int) -> Sprite | None:
    """The largest creeper that fits so many cells."""
    for rows in (scaled(_LARGE, 2), scaled(_MEDIUM, 2), _LARGE, _MEDIUM, _SMALL):
        if len(rows[0]) <= width and len(rows) <= 2 * height:
            return rows
    return None


def draw_creeper(canvas: Canvas, area: Rect, drop: int = 0, fizzing: bool = False) -> None:
    """`drop` moves it down by pixels, for the steps between two squares."""
    rows = creeper_sprite(area.width, area.height) if canvas.skin.pixels else None
    if rows:
        x = area.x + (area.width - len(rows[0])) // 2
        top = 2 * area.y + area.height - len(rows) // 2 + drop
        canvas.pixels(x, top, rows, _CREEPER_COLOURS | (_FIZZING if fizzing else {}))
        return
    eyes = "*" if fizzing else "o"
    face = {2: eyes * 2, 3: f"{eyes}.{eyes}", 4: f"({eyes * 2})"}.get(
        area.width, f"({eyes}.{eyes})"
    )
    drawing = [face, "/^\\" if area.width > 4 else "/\\"][: area.height]
    place = area._replace(y=area.y + drop // 2).centred(area.width, len(drawing))
    colour = "orange" if fizzing else "green"
    under_cursor = canvas.paper_at(place.x, place.y) == "accent"
    for y, row in enumerate(drawing):
        if canvas.skin.colours and not under_cursor:
            canvas.line(place.row(y), row, "black", colour, True, "centre")
        else:
            canvas.line(place.row(y), row, "black", bold=True, align="centre")


@lru_cache(maxsize=512)
def tile(skin: Skin, width: int, height: int, symbol: str, paper: str, mark: str = "") -> Canvas:
    """One square: a map's symbol, or "@" for a creeper, with an optional mark in the middle."""
    canvas = Canvas(width, height, skin, paper)
    middle = canvas.area.row((height - 1) // 2)
    if symbol == "@":
        draw_creeper(canvas, canvas.area)
    elif symbol == "X":
        _draw_wall(canvas)
    elif symbol == "#":
        _draw_spawner(canvas)
    elif mark:
        ink = "black" if paper in ("accent", "trail") else "text"
        canvas.line(middle, mark, ink, bold=True, align="centre")
    elif symbol in "sS":
        ring = "( )" if width > 2 else "()"
        canvas.line(middle, ring, "dim" if skin.colours != 16 else "black", align="centre")
    elif symbol == ".":
        canvas.line(middle, "·", "line", align="centre")
    return canvas


def _draw_wall(canvas: Canvas) -> None:
    width, height = canvas.area.width, canvas.area.height
    if not canvas.skin.pixels:
        canvas.fill(canvas.area, canvas.paper_at(0, 0), "#", "steel")
        return
    courses = [("aabb" * width)[2 * (y % 2) :][:width] for y in range(2 * height)]
    canvas.pixels(0, 0, courses, {"a": "steel", "b": "line"})


def _draw_spawner(canvas: Canvas) -> None:
    width, height = canvas.area.width, canvas.area.height
    if not canvas.skin.pixels or height == 1:
        canvas.fill(canvas.area, canvas.paper_at(0, 0), "%", "orange_text")
        return
    rings = [
        "".join("cfyf"[min(x, y, width - 1 - x, 2 * height - 1 - y) % 4] for x in range(width))
        for y in range(2 * height)
    ]
    canvas.pixels(0, 0, rings, {"c": "black", "f": "orange", "y": "yellow"})


def draw_symbol(canvas: Canvas, area: Rect, symbol: str) -> None:
    """One symbol of a map, as the map painter shows it."""
    if symbol in "ABCD":
        colour = SEAT_COLOURS["ABCD".index(symbol)]
        canvas.fill(area, colour)
        canvas.line(area.row((area.height - 1) // 2), symbol, ink_on(colour), "", True, "centre")
        return
    paper = "spawn" if symbol in "sS" else "field"
    drawn = tile(canvas.skin, area.width, area.height, "@" if symbol == "S" else symbol, paper)
    canvas.paste(area.x, area.y, drawn)
