"""A picture of whoever might take a seat: a person's house or figures, a rival, or a robot."""

from brick_tui.core.players import BOT_LEVELS, Player
from brick_tui.core.rivals import RIVALS
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.sprites import Sprite, scaled, scatter, sprite
from brick_tui.ui.games import draw_face
from brick_tui.ui.games.pictures import GamePictures

_ROBOT = sprite("""
    .....a.....
    .....d.....
    .sssssssss.
    .skkkkkkks.
    dskekkkeksd
    .skkkkkkks.
    .ssmmmmmss.
    ....ddd....
    .ccccccccc.
    CcLLLLLLLcC
""")
_QUESTION = sprite("""
    ..wwww..
    .ww..ww.
    .....ww.
    ....ww..
    ...ww...
    ........
    ...ww...
    ........
""")
_CLOUD = sprite("..www... .wwwwww. wwwwwwww")
_EYES = ("pink", "green", "teal", "red")


def _stand(
    canvas: Canvas, area: Rect, rows: Sprite, letters: Sprite, colour: str, **roles: str
) -> None:
    if not canvas.skin.pixels:
        x = area.centred(len(letters[0]), 1).x
        canvas.letters(x, area.bottom - len(letters), letters, f"{colour}_text", True)
        return
    rows = scaled(rows, max(1, min(3, area.width // len(rows[0]), 2 * area.height // len(rows))))
    roles |= {"c": colour, "C": f"{colour}_dark", "k": "black", "w": "white"}
    canvas.pixels(area.centred(len(rows[0]), 1).x, 2 * area.bottom - len(rows), rows, roles)


def _draw_robot(canvas: Canvas, area: Rect, level: str, colour: str) -> None:
    """It has a light on its chest for each step of skill."""
    skill = BOT_LEVELS.index(level) if level in BOT_LEVELS else 0
    rows = (*_ROBOT[:-1], _ROBOT[-1].replace("L" * 7, "c".join("w" * skill).center(7, "c")))
    letters = ("   i   ", " [o_o] ", f"-[{'*' * skill:^3}]-", "  d b  ")
    metal = {"s": "stone", "d": "stone_dark", "m": "coal"}
    _stand(canvas, area, rows, letters, colour, a=colour, e=_EYES[skill], **metal)


def draw_outdoors(canvas: Canvas, area: Rect) -> Rect:
    """Sky over a row of grass. Returns the space above the grass."""
    sky, grass = area.split_y(-1) if area.height > 5 else (area, area.row(0, 0))
    if not canvas.skin.pixels:
        canvas.fill(area, "panel")
        canvas.fill(grass, "panel", '"', "green_text")
        return sky
    canvas.fill(sky, "sky")
    canvas.fill(grass, "grass")
    canvas.pixels(
        grass.x,
        2 * grass.y,
        [(".ss." * area.width)[: area.width]] * grass.height,
        {"s": "grass_alt"},
    )
    return sky


def draw_clouds(canvas: Canvas, sky: Rect) -> None:
    """Only where the sky is still clear, so they are drawn last."""
    width, height = len(_CLOUD[0]), 2
    for cloud in range(sky.width // 16 if sky.height > 6 else 0):
        x, y = sky.x + 16 * cloud + scatter(cloud, 8), sky.y + 1 + scatter(cloud + 3, 3)
        cells = [(at, row) for at in range(x, x + width) for row in range(y, y + height)]
        if all(canvas.paper_at(*at) == "sky" and canvas.chars[at[1]][at[0]] == " " for at in cells):
            canvas.pixels(x, 2 * y, _CLOUD, {"w": "cloud"})


def draw_scene(canvas: Canvas, area: Rect, player: Player, colour: str, art: GamePictures) -> None:
    sky = draw_outdoors(canvas, area)
    draw_portrait(canvas, sky.split_y(sky.height > 8)[1], player, colour, art)
    draw_clouds(canvas, sky)


def draw_portrait(
    canvas: Canvas, area: Rect, player: Player, colour: str, art: GamePictures
) -> None:
    """Standing on the bottom of `area`, which is at least 11 by 5. No name is an empty seat."""
    if rival := RIVALS.get(player.rival):
        draw_face(canvas, area, rival.face)
    elif player.bot:
        _draw_robot(canvas, area, player.bot, colour)
    elif not player.name:
        _stand(canvas, area, _QUESTION, (" .-. ", "   / ", "  |  ", "  o  "), colour)
    elif art.house_styles:
        width = min(area.width - 2, 7 * area.height // 3)
        art.draw_house(canvas, area.centred(max(width, 10), area.height), colour, player.house)
    else:
        art.draw_figures(canvas, area, player, colour)


def draw_label(canvas: Canvas, area: Rect, text: str, chosen: bool) -> None:
    """The name of one of several pictures to choose from."""
    canvas.fill(area, "accent" if chosen else "raised")
    ink = "black" if chosen else "text"
    canvas.line(area, "›" * chosen + text, ink, bold=chosen, align="centre")
