"""What stands still: the sky, the castle or another land, and the ground."""

from functools import lru_cache

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.landmarks import INKS, LANDMARKS, Landmark
from brick_tui.ui.art.palette import Skin
from brick_tui.ui.art.scenery import SCENERIES, Scenery
from brick_tui.ui.art.sprites import scaled, scatter, sprite

_CLOUD = sprite("....####...... ..########.##. ##############")
_SUN = sprite("..###.. .#####. ####### ####### ####### .#####. ..###..")
_FLAG = sprite("dccccc dcccc. dccccc d..... d.....")
_WATCHER = sprite(".hh. .ss. cccc cccc")
_NEAR_STONES = {"#": "stone", "-": "white_dark"}
_FAR_STONES = {"#": "stone_dark", "-": "stone_dark"}  # plain, so that small figures stand out


def _block(canvas: Canvas, x: int, top: int, width: int, height: int, colour: str) -> None:
    canvas.pixels(x, top, ["#" * width] * height, {"#": colour})


def _masonry(canvas: Canvas, x: int, top: int, width: int, bottom: int, scale: int) -> None:
    """Bricks with studs on top, which are also its battlements."""
    studs = ("#" * 2 * scale + "." * 2 * scale) * width
    rows = [studs[:width]] * scale
    for y in range(bottom - top):
        course, joint = divmod(y, 2 * scale)
        bricks = ("-" if scatter(course * 131 + n * 7, 5) == 0 else "#" for n in range(width))
        row = "".join(brick * 4 * scale for brick in bricks)
        rows.append(row[2 * scale * (course % 2) :][:width] if joint or y else "#" * width)
    canvas.pixels(x, top - scale, rows, _NEAR_STONES if scale > 1 else _FAR_STONES)


def _sky(canvas: Canvas, wall: int, scale: int) -> None:
    width = canvas.area.width
    if wall > 24:
        canvas.pixels(width * 5 // 8, 5, _SUN, {"#": "gold"})
    for index, x in enumerate(range(7 * scale, width, 48 if scale == 1 else 26 * scale)):
        top = 3 + scatter(index, max(1, wall - 7 * scale - 2))
        canvas.pixels(x + scatter(index, 5), top, scaled(_CLOUD, scale), {"#": "cloud"})


def _hills(canvas: Canvas, wall: int, scale: int, colour: str) -> None:
    for index, x in enumerate(range(-8, canvas.area.width, 27 * scale)):
        rise = (3 + scatter(index, 3)) * scale
        for y in range(rise):
            reach = round((16 * scale) * ((y + 1) / rise) ** 0.6)
            _block(canvas, x - reach, wall - rise + y, 2 * reach, rise - y, colour)


def _crowd(canvas: Canvas, wall: int, scale: int, colours: tuple[str, ...]) -> None:
    """Between the battlements, each in the colour of the nearer side."""
    width = canvas.area.width
    for index, x in enumerate(range(3 * scale - 2, width, 4 * scale)):
        if scatter(index, 4):
            skin = ("skin", "skin_2", "skin_3", "skin_4")[scatter(index * 5, 4)]
            hair = ("hair", "black", "gold")[scatter(index * 3, 3)]
            roles = {"h": hair, "s": skin, "c": colours[2 * x > width]}
            canvas.pixels(x, wall - 4, _WATCHER, roles)


def _castle(canvas: Canvas, horizon: int, scale: int, colours: tuple[str, ...]) -> None:
    width, wall = canvas.area.width, 2 * horizon - (3 if scale == 1 else 5 * scale)
    _sky(canvas, wall, scale)
    if wall > 12:
        _hills(canvas, wall, scale, "grass")
    if scale > 1:
        _crowd(canvas, wall, scale, colours)
    _masonry(canvas, 0, wall, width, 2 * horizon, scale)
    tower, top = 6 * scale, max(wall - 9 * scale, 7 + scale)
    for x, colour in zip((0, width - tower), colours, strict=True):
        _masonry(canvas, x, top, tower, 2 * horizon, scale)
        flag = tuple(row[::-1] for row in _FLAG) if x else _FLAG
        left = width - scale - 6 if x else scale
        canvas.pixels(left, top - scale - 4, flag, {"c": colour, "d": "wood_dark"})
        if scale > 1:
            _block(canvas, x + 2 * scale, top + 2 * scale, 2 * scale, 3 * scale, "black")


def _land(canvas: Canvas, horizon: int, scale: int, scenery: Scenery, landmark: Landmark) -> None:
    """Landmarks stand on the hills, clear of the small figures on the benches."""
    width, rows = canvas.area.width, scaled(landmark.pixels, scale)
    inks, foot = INKS | {"a": scenery.accent}, 2 * horizon - 3 * scale
    if scenery.sky == "sky":
        _sky(canvas, foot, scale)
    _block(canvas, 0, foot, width, 3 * scale, landmark.hills)
    _hills(canvas, foot + scale, scale, landmark.hills)
    count = 2 * (width // (45 * scale)) + 1
    for index in range(count):
        x = (width - len(rows[0])) * index // max(1, count - 1)
        canvas.pixels(x, foot + scatter(index, 2 * scale) - len(rows), rows, inks)
        if landmark.hanging:
            canvas.pixels(x + 8 * scale, 2 - scale, rows[::-1], inks)


@lru_cache(maxsize=16)
def backdrop(
    skin: Skin, area: Rect, horizon: int, scale: int, colours: tuple[str, ...], name: str = ""
) -> Canvas:
    """`horizon` is the first row of the ground, and `colours` are those of the two sides."""
    (width, height), landmark = area.size, LANDMARKS.get(name)
    if not skin.pixels:
        return _backdrop_in_letters(
            Canvas(width, height, skin, "panel"), horizon, colours, landmark
        )
    scenery = SCENERIES[name or "castle"]
    canvas = Canvas(width, height, skin, scenery.sky)
    if landmark:
        _land(canvas, horizon, scale, scenery, landmark)
    else:
        _castle(canvas, horizon, scale, colours)
    canvas.fill(Rect(0, horizon, width, height - horizon), scenery.ground)
    depth = 2 * (height - horizon)
    for index in range(width * depth // 45):
        x, y = scatter(index * index, width), 2 * horizon + 1 + scatter(index * 3 + 1, depth)
        _block(canvas, x, y, 2, 1, scenery.ground_dark)
    _block(canvas, 0, 2 * horizon, width, 1, scenery.ground_dark)
    return canvas


def _backdrop_in_letters(
    canvas: Canvas, horizon: int, colours: tuple[str, ...], landmark: Landmark | None
) -> Canvas:
    (width, height), wall = canvas.area.size, max(2, horizon - 8)
    canvas.text(0, height - 1, "=" * width, "line")
    for index, x in enumerate(range(8, width - 12, 31) if wall > 7 else ()):
        canvas.letters(x, 2 + scatter(index, wall - 6), ("  .--.", "(____)_)"), "dim")
    if landmark:
        rows = landmark.letters.split("\n")
        for x in (1, 13, width - 22, width - 10):
            canvas.letters(x, max(1, wall + 1 - len(rows)), rows, "dim")
        return canvas
    courses = ("_n__", "___|", "_|__") if wall > 4 else ("_n__",)
    for y, course in enumerate(courses, wall + 1 - len(courses)):
        canvas.text(0, y, (course * width)[:width], "line")
    for x, flag, colour in zip((1, width - 3), ("|>", "<|"), colours, strict=True):
        canvas.text(x, wall - len(courses), flag, f"{colour}_text", bold=True)
    return canvas
