"""A match in one picture, for screens other than the table."""

from brick_tui.core.players import Player
from brick_tui.games.warriors.state import State
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.panels import meter
from brick_tui.ui.games.warriors.art.figures import draw_figure, draw_squad
from brick_tui.ui.games.warriors.art.outfit import look_of
from brick_tui.ui.games.warriors.cast import Cast


def draw_preview(canvas: Canvas, match: Match, state: State) -> None:
    """Each side's fighter, or else its strongest figure, over the health of its squad."""
    cast, area = Cast(match), canvas.area
    for seat, half in enumerate(area.split_x(area.width // 2 - 1, gap=2)):
        side = state.sides[seat]
        squad = cast.squad(seat, side)
        best = squad[side.active - 1] if side.active else max(squad, key=lambda f: f.health)
        picture, bar = half.split_y(-1)
        meter(canvas, bar, sum(side.health), sum(f.full for f in squad), cast.colours[seat])
        if picture.height >= 4:
            draw_figure(canvas, picture, best.look, best.rank_look, flipped=bool(seat))


def draw_figures(canvas: Canvas, area: Rect, player: Player, colour: str) -> None:
    numbers = range(1, max(3, len(player.figures)) + 1)
    draw_squad(canvas, area, [(look_of(player, number, colour), "squire") for number in numbers])


def draw_winner(canvas: Canvas, area: Rect, match: Match, seat: int) -> None:
    squad = Cast(match).squad(seat, match.state.sides[seat])
    strongest = sorted(squad, key=lambda figure: -figure.full)
    draw_squad(canvas, area, [(figure.look, figure.rank_look) for figure in strongest], "cheer")
