"""Creepers, at the largest size that fits."""

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.sprites import Sprite, scaled, sprite

_SMALL = sprite(".ggg. gwgwg dgggd .d.d.")
_MEDIUM = sprite("..f.. .ggg. gwgwg ggggg .gdg. .d.d.")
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
_FIXED = {"w": "white", "k": "black", "f": "orange", "s": "stone_dark"}
# mood: its body, its feet, its eyes in letters
_MOODS = {
    "": ("creeper", "creeper_dark", "o"),
    "indoors": ("green", "green_dark", "o"),
    "chosen": ("yellow", "orange", "O"),
    "charged": ("blue", "blue_dark", "+"),
    "fizzing": ("orange", "red", "*"),
}


def _sprite(width: int, height: int) -> Sprite | None:
    for rows in (scaled(_LARGE, 2), scaled(_MEDIUM, 2), _LARGE, _MEDIUM, _SMALL):
        if len(rows[0]) <= width and len(rows) <= 2 * height:
            return rows
    return None


def draw_creeper(
    canvas: Canvas, area: Rect, mood: str = "", drop: int = 0, sunk: float = 0
) -> None:
    """`drop` moves it down by pixels, and `sunk` is how much of it is below the ground."""
    body, feet, eyes = _MOODS[mood]
    if rows := _sprite(area.width, area.height) if canvas.skin.pixels else None:
        hidden = round(len(rows) * sunk)
        x = area.x + (area.width - len(rows[0])) // 2
        top = 2 * area.y + area.height - len(rows) // 2 + drop + hidden
        colours = _FIXED | {"g": body, "d": feet} | ({"w": "black"} if mood == "chosen" else {})
        canvas.pixels(x, top, rows[: len(rows) - hidden], colours)
        return
    face = {2: eyes * 2, 3: f"{eyes}.{eyes}", 4: f"({eyes * 2})"}.get(
        area.width, f"({eyes}.{eyes})"
    )
    drawing = [face, "/^\\" if area.width > 4 else "/\\"][: area.height]
    place = area._replace(y=area.y + drop // 2).centred(area.width, len(drawing))
    ink, paper = "black" if mood else "white", "accent" if mood == "chosen" else body
    for y, row in enumerate(drawing, round(len(drawing) * sunk)):
        if y < len(drawing):
            canvas.line(place.row(y), row, ink, paper, True, "centre")
