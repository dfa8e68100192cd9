"""A figure for each rank, facing right, and a trophy."""

from functools import lru_cache

from brick_tui.ui.art.sprites import mirrored, scaled, sprite
from brick_tui.ui.kit import Canvas, Rect, Skin

WIDTH, HEIGHT = 13, 7

# c and C are the player's colour and its shade; then skin, eyes, wood, metal and gold.
_PIXELS = {
    "basic": sprite("""
        .............
        .............
        ....cccc.....
        ...ccccccc.ww
        ...ssksk...ww
        ...sssss...ww
        ....sss....w.
        ..CcccccC..w.
        .CCcccccCCss.
        .s.ccccc...w.
        ...wwwww.....
        ...CC.CC.....
        ...CC.CC.....
        ...ww.www....
    """),
    "upgraded": sprite("""
        ..ccc......m.
        ....cc.....m.
        ...mmmmm...m.
        ...mmmmmm..m.
        ...msksk...m.
        ...mssss...m.
        ....sss...ggg
        mmmcccccm..w.
        mcmcmmmcCCss.
        mcmccmcc...g.
        mmmwwwww.....
        .m.CC.CC.....
        ...mm.mm.....
        ...mm.mmm....
    """),
    "superb": sprite("""
        ...g.g.g.m.w.
        ...ggggg.mmwm
        ...gcgcg.mmwm
        ...sssss.m.w.
        ...ssksk...w.
        ...sssss...w.
        .CC.sss....w.
        CCggcccgg..w.
        CCgccgccggss.
        CCsccccc...w.
        CCCggggg...w.
        CCCcc.cc...w.
        CC.cc.cc.....
        C..gg.ggg....
    """),
    "fainted": sprite("""
        ...g.....g...
        ......g......
        .............
        ..ssss.......
        ..kssk.ccc...
        w.sssscccCC.w
    """),
    "trophy": sprite("""
        ..ggggggggg..
        gggWggggggGgg
        g.gWggggggG.g
        g.gWggggggG.g
        .gggggggggGg.
        ...ggggggG...
        ....ggggG....
        .....ggG.....
        ......g......
        ......g......
        ....ggggG....
        ...ccccccc...
        ..CCcccccCC..
        ..CCCCCCCCC..
    """),
}
_LETTERS = {
    "basic": ("    ___", "   (o o)  O", "   /|_|\\_/", "    |_|", "    / \\"),
    "upgraded": ("    _A_   |", "   [o o]  |", " [+]|#|\\_-+-", "    |#|", "   _/ \\_"),
    "superb": ("   \\VVV/ (|)", "   {o o}  |", "  //|@|\\__|", " // |@|   |", "/__/   \\_"),
    "fainted": ("   * . *", "  (x x)__/\\_"),
    "trophy": (
        "  _________",
        " (|   1   |)",
        "   \\     /",
        "    `. .'",
        "    _|_|_",
        "   [_____]",
    ),
}


@lru_cache(maxsize=128)
def _figure(skin: Skin, kind: str, colour: str, flipped: bool, scale: int, paper: str) -> Canvas:
    canvas = Canvas(WIDTH * scale, HEIGHT * scale, skin, paper)
    if skin.pixels:
        rows = scaled(mirrored(_PIXELS[kind]) if flipped else _PIXELS[kind], scale)
        colours = {"c": colour, "C": f"{colour}_dark", "s": "skin", "k": "black", "w": "wood"}
        colours |= {"m": "steel", "g": "yellow", "G": "yellow_dark", "W": "white"}
        canvas.pixels(0, 2 * canvas.area.height - len(rows), rows, colours)
    else:
        rows = tuple(row.ljust(WIDTH) for row in _LETTERS[kind])
        rows = mirrored(rows) if flipped else rows
        canvas.letters(0, HEIGHT - len(rows), rows, f"{colour}_text", True)
    return canvas


def draw_figure(
    canvas: Canvas, area: Rect, kind: str, colour: str, flipped: bool = False, shift: int = 0
) -> None:
    """As large as fits, standing at the bottom of `area`. `kind` is a rank, or another picture."""
    scale = max(1, min(area.width // WIDTH, area.height // HEIGHT)) if canvas.skin.pixels else 1
    x, y = area.x + (area.width - WIDTH * scale) // 2 + shift, area.bottom - HEIGHT * scale
    paper = canvas.paper_at(area.x, area.bottom - 1)
    canvas.paste(x, y, _figure(canvas.skin, kind, colour, flipped, scale, paper))
