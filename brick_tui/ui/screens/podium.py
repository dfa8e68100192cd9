"""How a game ended: the big word, the placings, and the winner's own house or figures."""

from textual.reactive import reactive

from brick_tui.core.text import count
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.effects import draw_confetti
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import width_of
from brick_tui.ui.art.icons import draw_icon
from brick_tui.ui.art.lettering import draw_baseplate, draw_words
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.art.panels import meter, panel
from brick_tui.ui.art.trophy import draw_trophy
from brick_tui.ui.games import pictures_of
from brick_tui.ui.widgets.picture import Picture

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_NARROWEST = 13  # cells, for one winner's house or figure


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
        assert match.outcome is not None
        self._match, self._outcome = match, match.outcome
        self._beaten = beaten
        self._placings = placings(match)

    @property
    def _title(self) -> str:
        outcome = self._outcome
        if outcome.together or not outcome.winners:
            return "HOORAY!" if outcome.together else "TOO BAD"
        sides = {self._match.engine.side_of(seat) for seat in outcome.winners}
        return "A DRAW!" if len(sides) > 1 else "GOOD TRY" if self._beaten else "VICTORY!"

    def draw(self, canvas: Canvas) -> None:
        match, winners, colours = (
            self._match,
            self._outcome.winners,
            seat_colours(self._match.players),
        )
        colour, large = (
            colours[self._placings[0][1]] if winners else "green",
            canvas.area.height >= 28,
        )
        is_happy = bool(winners) and not self._beaten
        if is_happy:
            draw_confetti(canvas, canvas.area, self.confetti_fallen)
        stage, ground = canvas.area.split_y(-1)
        words, rest = stage.centred(150, stage.height).split_y(-(17 if large else 10))
        inks = (colour, "orange" if is_happy else "white")
        words = words.inset(1, words.height > 6)
        draw_words(canvas, words, self._title, colours if self._outcome.together else inks)
        verdict, shelf = rest.split_y(2)
        canvas.fill(rest, "ground")
        canvas.paragraph(verdict.inset(2), match.verdict(), f"{colour}_text", True, "centre")
        scores, stand = shelf.inset(1).split_x(-(shelf.width // 3), gap=1)
        if winners:
            trophy, scores = scores.split_x(shelf.width // 6 + 1, gap=1)
            draw_trophy(canvas, trophy, colour)
        self._draw_winners(canvas, stand)
        self._draw_placings(canvas, scores.centred(min(56, scores.width), len(match.players) + 2))
        canvas.fill(ground, "ground")
        draw_baseplate(canvas, ground)

    def _draw_winners(self, canvas: Canvas, area: Rect) -> None:
        """As many as there is room for."""
        key = self._match.game.key
        if not self._outcome.winners:
            draw_icon(canvas, area.inset(0, 1), "skull")
        shown = [seat for place, seat in self._placings if not place][: area.width // _NARROWEST]
        for index, seat in enumerate(shown if self._outcome.winners else ()):
            width = area.width // len(shown)
            place = Rect(area.x + index * width, area.y, width, area.height)
            pictures_of(key).draw_winner(canvas, place, self._match, seat)

    def _draw_placings(self, canvas: Canvas, area: Rect) -> None:
        match, colours = self._match, seat_colours(self._match.players)
        is_race = bool(self._outcome.winners) and not self._outcome.together
        title = "Placings" if is_race else "All together"
        inside = panel(canvas, area, title, note=f"{match.game.score_name(match.rules)}s")
        scores = match.engine.scores(match.state)
        longest = max(12, *(width_of(player.name) for player in match.players))
        for row, (place, seat) in enumerate(self._placings):
            name, rest = inside.row(row).split_x(min(longest + 4, inside.width - 8), gap=1)
            bar, number = rest.split_x(-len(str(max(scores))), gap=1)
            label = f"{_PLACES[place]} " * is_race + match.players[seat].name
            canvas.line(name, label, f"{colours[seat]}_text", bold=not place)
            meter(canvas, bar, scores[seat], max(1, *scores), colours[seat])
            canvas.line(number, str(scores[seat]), bold=True, align="right")
        length = f"{match.engine.stage(match.state)}, {count(len(match.history), 'move')}"
        canvas.line(inside.row(-1), length, "dim", align="centre")
