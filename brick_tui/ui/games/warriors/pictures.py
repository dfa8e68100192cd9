"""A match, a squad or a new part in one picture, for screens other than the table."""

from dataclasses import replace
from functools import partial

from brick_tui.core.players import Look, Player
from brick_tui.core.rules import Rules
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import State
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.art.panels import meter
from brick_tui.ui.games.pictures import GamePictures, NewPart
from brick_tui.ui.games.warriors.art import figures
from brick_tui.ui.games.warriors.art.figures import draw_figure, draw_squad
from brick_tui.ui.games.warriors.art.outfit import look_of
from brick_tui.ui.games.warriors.art.parts import PARTS
from brick_tui.ui.games.warriors.art.workshop import draw_part
from brick_tui.ui.games.warriors.figure_builder import FigureBuilder
from brick_tui.ui.games.warriors.squads import Squads


def _draw_wearing(field: str, slug: str, canvas: Canvas, area: Rect, player: Player) -> None:
    look = look_of(player, 1, seat_colours([player])[0])
    draw_part(canvas, area, replace(look, **{field: slug}), "squire", field)


def _try_on(field: str, slug: str, player: Player, stars: int) -> FigureBuilder:
    return FigureBuilder(player, seat_colours([player])[0], stars=stars, wearing=(field, slug))


class WarriorsPictures(GamePictures):
    has_figures = True

    def draw_preview(self, canvas: Canvas, match: Match, state: State) -> None:
        """Each side's fighter, or else its strongest figure, over the health of its squad."""
        squads, area = Squads(match), canvas.area
        for seat, half in enumerate(area.split_x(area.width // 2 - 1, gap=2)):
            side = state.sides[seat]
            squad = squads.squad(seat, side)
            best = squad[side.active - 1] if side.active else max(squad, key=lambda f: f.health)
            picture, bar = half.split_y(-1)
            meter(canvas, bar, sum(side.health), sum(f.full for f in squad), squads.colours[seat])
            if picture.height >= 4:
                draw_figure(canvas, picture, best.look, best.rank_look, flipped=bool(seat))

    def draw_winner(self, canvas: Canvas, area: Rect, match: Match, seat: int) -> None:
        squad = Squads(match).squad(seat, match.state.sides[seat])
        strongest = sorted(squad, key=lambda figure: -figure.full)
        draw_squad(canvas, area, [(figure.look, figure.rank_look) for figure in strongest], "cheer")

    def draw_figures(self, canvas: Canvas, area: Rect, player: Player, colour: str) -> None:
        numbers = range(1, max(3, len(player.figures)) + 1)
        draw_squad(canvas, area, [(look_of(player, n, colour), "squire") for n in numbers])

    def draw_face(self, canvas: Canvas, area: Rect, look: Look) -> None:
        figures.draw_face(canvas, area, look)

    def figure_builder(
        self, rules: Rules, player: Player, seat: int, colour: str, stars: int
    ) -> FigureBuilder:
        assert isinstance(rules, WarriorsRules)
        return FigureBuilder.for_rules(rules, player, seat, colour, stars)

    def new_parts(self, stars_before: int, stars: int) -> list[NewPart]:
        return [
            NewPart(part.name, partial(_draw_wearing, field, slug), partial(_try_on, field, slug))
            for field, parts in PARTS.items()
            for slug, part in parts.items()
            if stars_before < part.stars <= stars
        ]


PICTURES = WarriorsPictures()
