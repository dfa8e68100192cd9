"""How a game ended: the big word, the placings, and the winner's own house or figures."""

from textual.reactive import reactive

from brick_tui.core.text import count
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.effects import draw_confetti
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.lettering import draw_baseplate, draw_words
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.art.panels import meter, panel
from brick_tui.ui.art.trophy import draw_trophy
from brick_tui.ui.games import pictures_of
from brick_tui.ui.widgets.picture import Picture

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")


def placings(match: Match) -> list[tuple[int, int]]:
    """Each seat's place from 0 and the seat, best first. Partners and equals share a place."""
    assert match.outcome is not None
    winners, log, engine = match.outcome.winners, match.log, match.engine
    scores = engine.scores(match.state)

    def standing(team: tuple[int, ...]) -> tuple[int, ...]:
        total = sum(scores[seat] for seat in team)
        # Of two who end with nothing, the one who had something for longer did better.
        held = (
            at
            for at in reversed(range(len(log.states)))
            if any(engine.scores(log.states[at])[seat] for seat in team)
        )
        won = any(seat in winners for seat in team)
        return (1,) if won else (0, total, 0 if total else next(held, 0))

    standings = {team: standing(team) for team in engine.teams}
    places = [
        (sum(other > own for other in standings.values()), -scores[seat], seat)
        for team, own in standings.items()
        for seat in team
    ]
    return [(place, seat) for place, _, seat in sorted(places)]


class Podium(Picture):
    confetti_fallen = reactive(0.0)

    def __init__(self, match: Match, beaten: bool) -> None:
        super().__init__()
        self._match = match
        self._beaten = beaten
        self._placings = placings(match)

    def draw(self, canvas: Canvas) -> None:
        match, winner = self._match, self._placings[0][1]
        colour, large = seat_colours(match.players)[winner], canvas.area.height >= 28
        if not self._beaten:
            draw_confetti(canvas, canvas.area, self.confetti_fallen)
        stage, ground = canvas.area.split_y(-1)
        words, rest = stage.centred(150, stage.height).split_y(-(17 if large else 10))
        firsts = {
            team for team in match.engine.teams for seat in team if (0, seat) in self._placings
        }
        title = "A DRAW!" if len(firsts) > 1 else "GOOD TRY" if self._beaten else "VICTORY!"
        words = words.inset(1, words.height > 6)
        draw_words(canvas, words, title, (colour, "white" if self._beaten else "orange"))
        verdict, shelf = rest.split_y(2)
        canvas.fill(rest, "ground")
        canvas.paragraph(verdict.inset(2), match.verdict(), f"{colour}_text", True, "centre")
        trophy, rest = shelf.inset(1).split_x(shelf.width // 6 + 1, gap=1)
        scores, figures = rest.split_x(-(shelf.width // 3), gap=1)
        draw_trophy(canvas, trophy, colour)
        pictures_of(match.game.key).draw_winner(canvas, figures, match, winner)
        self._draw_placings(canvas, scores.centred(min(56, scores.width), len(match.players) + 2))
        canvas.fill(ground, "ground")
        draw_baseplate(canvas, ground)

    def _draw_placings(self, canvas: Canvas, area: Rect) -> None:
        match, colours = self._match, seat_colours(self._match.players)
        inside = panel(canvas, area, "Placings", note=f"{match.game.score_name(match.rules)}s")
        scores = match.engine.scores(match.state)
        for row, (place, seat) in enumerate(self._placings):
            name, rest = inside.row(row).split_x(inside.width * 3 // 5, gap=1)
            bar, number = rest.split_x(-len(str(max(scores))), gap=1)
            label = f"{_PLACES[place]} {match.players[seat].name}"
            canvas.line(name, label, f"{colours[seat]}_text", bold=not place)
            meter(canvas, bar, scores[seat], max(1, *scores), colours[seat])
            canvas.line(number, str(scores[seat]), bold=True, align="right")
        length = f"{match.engine.stage(match.state)}, {count(len(match.history), 'move')}"
        canvas.line(inside.row(-1), length, "dim", align="centre")
