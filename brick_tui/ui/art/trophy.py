"""The cup."""

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.sprites import scaled, sprite

_CUP = sprite("""
    ..ggggggggg..
    gggwggggggdgg
    g.gwgcccggd.g
    g.gwgcccggd.g
    .gggggggggdg.
    ...gggggdd...
    ....gggdd....
    .....ggd.....
    .....ggd.....
    ....ggggd....
    ...bbbbbbb...
    ...bbbbbbb...
""")
_IN_LETTERS = (" _______ ", "(|  *  |)", "  \\___/  ", "   | |   ", " [_____] ")


def draw_trophy(canvas: Canvas, area: Rect, colour: str) -> None:
    if not canvas.skin.pixels:
        x = area.centred(len(_IN_LETTERS[0]), 1).x
        canvas.letters(x, area.bottom - len(_IN_LETTERS), _IN_LETTERS, "yellow_text", True)
        return
    rows = scaled(_CUP, max(1, min(area.width // len(_CUP[0]), 2 * area.height // len(_CUP))))
    colours = {"g": "gold", "d": "gold_dark", "w": "white", "c": colour, "b": "wood"}
    canvas.pixels(area.centred(len(rows[0]), 1).x, 2 * area.bottom - len(rows), rows, colours)
