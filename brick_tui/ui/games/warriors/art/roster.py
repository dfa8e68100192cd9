"""A figure's place in the roster: as much of its name, rank and health as there is room for."""

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.games.warriors.art.arena import health_cells, health_colour
from brick_tui.ui.games.warriors.art.stage import Figure

_NAMED_FROM, _BAR_FROM = 10, 16  # cells
_HEALTH_INKS = {"green": "good", "yellow": "accent_text", "red": "bad"}


def narrowest(squad_size: int, most_health: int) -> int:
    """The cells for the cursor's mark, a number, and its health."""
    return 2 + len(str(squad_size)) + max(2, len(str(most_health)))


def _draw_bar(canvas: Canvas, area: Rect, figure: Figure, chosen: bool) -> None:
    if not figure.health:
        canvas.line(area, "fainted", "black" if chosen else "dim", align="right")
        return
    bar, amount = area.split_x(-max(2, len(str(figure.full))), gap=1)
    filled = health_cells(figure, bar.width)
    x = canvas.text(bar.x, bar.y, "▆" * filled, "black" if chosen else health_colour(figure))
    rest = "▆" if canvas.skin.pixels and not chosen else "·"
    canvas.text(x, bar.y, rest * (bar.width - filled), "black" if chosen else "line")
    canvas.line(amount, str(figure.health), "black" if chosen else "text", align="right")


def draw_entry(canvas: Canvas, area: Rect, figure: Figure, fighting: bool, chosen: bool) -> None:
    def ink(usual: str) -> str:
        return "black" if chosen else usual if figure.health else "dim"

    if chosen:
        canvas.fill(area, "accent")
        canvas.text(area.x, area.y, "›", "black", bold=True)
    inside = area.split_x(1)[1]
    if area.height > 1:
        label, bar = inside.split_y(1)
    elif area.width >= _BAR_FROM:
        label, bar = inside.split_x(-max(7, inside.width * 2 // 5 - 1), gap=1)
    else:
        health = str(figure.health or "KO")
        label, bar = inside.split_x(-max(2, len(health)), gap=area.width >= _NAMED_FROM)
    if area.width >= _BAR_FROM:
        _draw_bar(canvas, bar, figure, chosen)
    else:
        canvas.line(bar, health, ink(_HEALTH_INKS[health_colour(figure)]), align="right")
    own = ink(f"{figure.look.colour}_text")
    if area.width < _NAMED_FROM:
        canvas.line(label, f"{figure.number}{'*' if fighting else ':'}", own, "", True, "right")
        return
    # A figure without a name goes by its rank.
    rank = figure.rank if label.width > 18 else figure.rank[:1] * (figure.rank_look != "squire")
    rank = fit(rank, label.width // 3) if figure.look.name and label.width > 8 else ""
    if rank:
        label, tail = label.split_x(-width_of(rank), gap=1)
        canvas.line(tail, rank, ink("dim"))
    name = figure.look.name or figure.rank
    canvas.line(label, f"{figure.number}{'*' if fighting else ' '}{name}", own, bold=True)
