"""Creep & Grief in the rules editor."""

from functools import partial

from brick_tui.games.creep.settings import CreepRules
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import SEAT_COLOURS
from brick_tui.ui.games.creep.art.creepers import draw_creeper
from brick_tui.ui.games.creep.art.houses import house
from brick_tui.ui.games.creep.art.squares import draw_symbol, special_of
from brick_tui.ui.games.creep.painter import PainterScreen
from brick_tui.ui.games.rules_art import RulesArt


def _draw_house(colour: str, blocks: int, canvas: Canvas, area: Rect) -> None:
    canvas.paste(area.x, area.y, house(canvas.skin, *area.size, blocks, colour, "field"))


def _draw_entry(canvas: Canvas, rules: CreepRules, table: str, name: str) -> None:
    if table == "squares":
        square = rules.squares[name]
        draw_symbol(canvas, canvas.area.centred(16, 7), square.symbol, special_of(square, name))
    else:
        _draw_house(SEAT_COLOURS[int(name) - 1], rules.seat[name].blocks, canvas, canvas.area)


_HOUSES = {f"{colour}-house": partial(_draw_house, colour, 8) for colour in SEAT_COLOURS}
ART = RulesArt("field", {"creeper": draw_creeper, **_HOUSES}, _draw_entry, PainterScreen)
