"""Warriors of Brick in the rules editor."""

from functools import partial

from brick_tui.core.players import Look
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import SEAT_COLOURS
from brick_tui.ui.games.rules_art import RulesArt
from brick_tui.ui.games.warriors.art.figures import draw_figure, draw_squad

_LOOKS = ("knight", "squire", "champion", "archer", "dragon", "rogue", "giant", "healer")


def _draw_figure(look: str, canvas: Canvas, area: Rect) -> None:
    seat = area.x > 0
    draw_figure(canvas, area, Look(colour=SEAT_COLOURS[seat]), look, "stand", seat)


def _draw_entry(canvas: Canvas, rules: WarriorsRules, table: str, name: str) -> None:
    seat = 0 if table == "ranks" else int(name) - 1
    ranks = [name] if table == "ranks" else rules.start(seat).figures
    look = Look(colour=SEAT_COLOURS[seat])
    squad = [(look, rules.ranks[rank].look) for rank in ranks if rank in rules.ranks]
    draw_squad(canvas, canvas.area, squad)


ART = RulesArt("sky", {look: partial(_draw_figure, look) for look in _LOOKS}, _draw_entry)
