"""The end of a game: who won, the scores, and a second go."""

from collections.abc import Callable
from functools import partial

from brick_tui.core.dice import seed_hash
from brick_tui.core.text import count
from brick_tui.match import Match
from brick_tui.table import Chair
from brick_tui.ui.art.effects import draw_confetti
from brick_tui.ui.art.figures import draw_figure
from brick_tui.ui.art.lettering import draw_baseplate, draw_words
from brick_tui.ui.art.motion import frames
from brick_tui.ui.games import VIEWS
from brick_tui.ui.kit import (
    SEAT_COLOURS,
    Action,
    Canvas,
    Key,
    ListView,
    Option,
    Page,
    Rect,
    button,
    key_bar,
    message_line,
    meter,
    panel,
)

CONFETTI_SECONDS = 3.0


class ResultScreen(Page):
    def __init__(self, table: Page, chair: Chair, on_rematch: Action | None, again: str) -> None:
        self.table = table
        self.chair = chair
        self.match = chair.match
        self.fallen = 0.0
        self.options = [
            Option("Review", self._review),
            Option("Replay", lambda: self.app.replay(self.match)),
            Option("Leave", table.close),
        ]
        if chair.alone and not self.match.manual_dice and not on_rematch:
            self.options.insert(0, Option("Swap dice", partial(self._again, self.match.swap_dice)))
        if on_rematch or chair.alone:
            rematch = on_rematch or partial(self._again, self.match.rematch)
            self.options.insert(0, Option(again, rematch))
        self.cursor = ListView(len(self.options))

    def opened(self) -> None:
        self.spawn(self._celebrate())

    async def _celebrate(self) -> None:
        async for progress in frames(CONFETTI_SECONDS * self.app.tempo):
            self.fallen = 2 * (1 - (1 - progress) ** 2)
            self.redraw()

    def _again(self, next_match: Callable[[], Match]) -> None:
        self.table.close()
        self.app.play(next_match(), custom_bots=self.chair.table.custom_bots)

    def _review(self) -> None:
        from brick_tui.ui.screens.review import ReviewScreen

        self.app.open_page(ReviewScreen(self.match))

    def keys(self) -> list[Key]:
        return [
            Key("enter space", "choose", self.options[self.cursor.index].action),
            Key("left up", "", partial(self.cursor.cycle, -1)),
            Key("right down tab", "", partial(self.cursor.cycle, 1)),
            Key("q", "leave", self.table.close),
            Key("escape", "see the table", self.close),
        ]

    def draw(self, canvas: Canvas) -> None:
        match, outcome = self.match, self.match.outcome
        assert outcome is not None
        winners, seats = set(outcome.winners), self.chair.seats
        beaten = bool(seats) and not winners & seats
        colour = SEAT_COLOURS[outcome.winners[0]]
        stage = canvas.area.split_y(-1)[0].centred(120, 36 if canvas.area.height > 36 else 23)
        if not beaten:
            draw_confetti(canvas, canvas.area.split_y(-1)[0], self.fallen)
        words, rest = stage.split_y(7 if stage.height < 30 else 12)
        title = "A DRAW!" if len(winners) > 1 else "GOOD TRY" if beaten else "VICTORY!"
        draw_words(
            canvas, words.inset(1, 1), title, (colour, "white") if beaten else (colour, "orange")
        )
        verdict, rest = rest.split_y(2)
        canvas.fill(verdict, "ground")
        canvas.paragraph(verdict.inset(2), match.verdict(), f"{colour}_text", True, "centre")
        shelf, footer = rest.split_y(-6)
        trophy, rest = shelf.inset(1).split_x(shelf.width // 5, gap=1)
        scores, emblem = rest.split_x(-(shelf.width // 4), gap=2)
        canvas.fill(shelf, "ground")
        draw_figure(canvas, trophy, "trophy", colour)
        VIEWS[match.game.key].draw_emblem(canvas, emblem, colour)
        self._draw_scores(canvas, scores.centred(scores.width, len(match.players) + 3), winners)
        canvas.fill(footer, "ground")
        draw_baseplate(canvas, footer)
        self._draw_options(
            canvas, footer.inset(1).row(1, 3) if not self.chair.alone else footer.inset(1).row(2, 3)
        )
        if not self.chair.alone:
            canvas.line(footer.row(4).inset(1), f"Dice seed: {match.seed}", "dim")
            canvas.line(footer.row(5).inset(1), f"Dice hash: {seed_hash(match.seed)}", "dim")
        key_bar(canvas, self)
        message_line(canvas, self.message)

    def _draw_scores(self, canvas: Canvas, area: Rect, winners: set[int]) -> None:
        match = self.match
        unit = f"{match.game.score_name(match.rules)}s"
        inside = panel(canvas, area, "Final score", note=unit)
        scores = match.engine.scores(match.state)
        digits = len(str(max(scores)))
        for row, seat in enumerate(sorted(range(len(scores)), key=lambda seat: -scores[seat])):
            name, rest = inside.row(row).split_x(inside.width // 2, gap=1)
            bar, number = rest.split_x(-digits, gap=1)
            label = f"{'*' if seat in winners else ' '} {match.players[seat].name}"
            canvas.line(name, label, f"{SEAT_COLOURS[seat]}_text", bold=seat in winners)
            meter(canvas, bar, scores[seat], max(1, *scores), SEAT_COLOURS[seat])
            canvas.line(number, str(scores[seat]), bold=True, align="right")
        length = f"{match.engine.stage(match.state)}, {count(len(match.history), 'move')}"
        canvas.line(inside.row(-1), length, "dim", align="centre")

    def _draw_options(self, canvas: Canvas, area: Rect) -> None:
        width = min(20, (area.width + 1) // len(self.options))
        x = area.centred(width * len(self.options) - 1, 1).x
        for index, option in enumerate(self.options):
            place = Rect(x + index * width, area.y, width - 1, area.height)
            hover = partial(self.cursor.select, index)
            button(canvas, place, option.label, option.action, index == self.cursor.index, hover)
