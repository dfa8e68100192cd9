"""Creep & Grief in the rules editor: a small scene for each idea, and the squares."""

from functools import partial

from brick_tui.games.creep.board import HOUSE_LETTERS
from brick_tui.games.creep.settings import USUAL_COLOURS, CreepRules, Effect, Square
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.dice import Shown
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import SEAT_COLOURS
from brick_tui.ui.games.creep.art.creepers import draw_creeper
from brick_tui.ui.games.creep.art.houses import house
from brick_tui.ui.games.creep.art.squares import Special, draw_symbol, special_of
from brick_tui.ui.games.creep.painter import PainterScreen
from brick_tui.ui.games.rules_art import RulesArt, Sketch, dice_sketch, pictures_sketch

_SYMBOLS: dict[str, Effect] = {"~": "sink", "@": "portal", "!": "charge", "$": "treasure"}
_SPECIALS = {
    symbol: special_of(Square(symbol=symbol, effect=effect, colour=USUAL_COLOURS[effect]))
    for symbol, effect in _SYMBOLS.items()
}


def _draw_map(canvas: Canvas, area: Rect, drawing: str, specials: dict[str, Special]) -> None:
    """Digits are the steps of a path."""
    rows = drawing.split()
    height = max(1, min(area.height // len(rows), area.width // len(rows[0]) // 2))
    width = min(2 * height + 1, area.width // len(rows[0]))
    grid = area.centred(width * len(rows[0]), height * len(rows))
    for y, row in enumerate(rows):
        for x, symbol in enumerate(row):
            square = Rect(grid.x + x * width, grid.y + y * height, width, height)
            if symbol.isdecimal() and symbol not in specials:
                canvas.fill(square, "lit")
                canvas.line(square.row((height - 1) // 2), symbol, "black", "", True, "centre")
            else:
                draw_symbol(canvas, square, symbol, specials.get(symbol))


def _map(drawing: str) -> Sketch:
    def sketch(canvas: Canvas, area: Rect) -> None:
        canvas.fill(area, "field")
        _draw_map(canvas, area, drawing, _SPECIALS)

    return sketch


def _houses(*houses: tuple[str, int], to_scale: bool = False) -> Sketch:
    """Each by its letter and its blocks, of which a large sketch has more unless `to_scale`."""

    def sketch(canvas: Canvas, area: Rect) -> None:
        canvas.fill(area, "sky")
        width, growth = area.width // len(houses), 1 if to_scale else max(1, area.height // 4)
        left = area.centred(width * len(houses), 1).x
        for index, (letter, blocks) in enumerate(houses):
            colour = SEAT_COLOURS[HOUSE_LETTERS.index(letter)]
            picture = house(canvas.skin, width, area.height, blocks * growth, colour, "sky")
            canvas.paste(left + index * width, area.y, picture)

    return sketch


def _draw_entry(canvas: Canvas, area: Rect, rules: CreepRules, key: str) -> None:
    table, _, name = key.partition(".")
    if table == "squares":
        square = rules.squares[name]
        drawing = "S.? .?.".replace("?", square.symbol)
        _draw_map(canvas, area, drawing, {square.symbol: special_of(square, name)})
    else:
        _houses((HOUSE_LETTERS[int(name) - 1], rules.seat[name].blocks), to_scale=True)(
            canvas, area
        )


ART = RulesArt(
    {
        "Teams": _map("A.B B.A"),
        "Lava": _map("S~~ ~~."),
        "Portals": _map("S@. ..@"),
        "Lightning": _map("S!. .!B"),
        "Treasure": _map("S.$ .$."),
        "Re-rolls": dice_sketch(Shown(1, spent=True), Shown(4), between=">"),
        "Shields": dice_sketch(Shown(3, "red"), Shown(2, "blue"), between="-"),
        "Builders": _houses(("A", 5), ("A", 7)),
        "Leapfrog": _map("SS2 X3."),
        "Bullseye": _map("S1. .2B"),
        "Tower race": _houses(("B", 6), ("C", 9)),
        "Party of six": _map("ABC FED"),
        "Big castle": _houses(("A", 12), ("B", 5)),
        "Gentle start": dice_sketch(Shown(2), Shown(None, spent=True)),
    },
    partial(pictures_sketch, own={"creeper": draw_creeper}, paper="field"),
    _draw_entry,
    PainterScreen,
)
