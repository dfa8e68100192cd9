"""The end of a stage: the stars that it earned, and what to do next."""

from enum import Enum
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.widgets import Button

from brick_tui.adventure import Journey, Stage
from brick_tui.core.background import in_thread
from brick_tui.core.players import Look, Player
from brick_tui.core.text import listing
from brick_tui.match import Match
from brick_tui.match.remarks import remarks
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.effects import draw_confetti
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.lettering import draw_baseplate
from brick_tui.ui.art.motion import frames
from brick_tui.ui.art.sprites import scaled, sprite
from brick_tui.ui.games import draw_face, new_parts
from brick_tui.ui.screens.navigation import Review
from brick_tui.ui.screens.players.looks import Looks
from brick_tui.ui.screens.result import Unhurried
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Brick, Bricks
from brick_tui.ui.widgets.picture import Drawing

SECONDS = 2.4
_STAR = sprite("""
    ......g......
    .....ggg.....
    .....ggg.....
    ....gwggg....
    gggggwggggggg
    .gggggggggdd.
    ..gggggggdd..
    ...ggggggd...
    ...gggggdd...
    ..gggg.gddd..
    ..ggg...ddd..
    .gg.......dd.
""")
_STAR_IN_LETTERS = ("    /\\    ", "___/##\\___", "\\########/", " /##/\\##\\ ", "/_/    \\_\\")


class Next(Enum):
    STAGE = "stage"
    AGAIN = "again"
    HELPED = "helped"
    MAP = "map"


def _draw_star(canvas: Canvas, area: Rect, won: bool) -> None:
    if not canvas.skin.pixels:
        rows = [row if won else row.replace("#", " ") for row in _STAR_IN_LETTERS]
        x, y, _, _ = area.centred(len(rows[0]), len(rows))
        canvas.letters(x, y, rows, "yellow_text" if won else "dim", won)
        return
    rows_ = scaled(_STAR, max(1, min(area.width // 14, area.height // 6)))
    x, y, _, _ = area.centred(len(rows_[0]), len(rows_) // 2)
    gold = {"g": "gold", "d": "gold_dark", "w": "white"}
    canvas.pixels(x, 2 * y, rows_, gold if won else dict.fromkeys(gold, "raised"))


class StarsScreen(Unhurried[Next]):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("r", "again", "try again"),
        Binding("q", "map", "map"),
        Binding("escape", "back", "see the table"),
    ]

    def __init__(
        self, match: Match, journey: Journey, stage: Stage, stars_before: int, may_help: bool
    ) -> None:
        super().__init__()
        self.match = match
        self._journey = journey
        self._stage = stage
        self._standings = stage.standings(match)
        self._won = self._standings[0].met
        self._head_start = journey.head_start(stage) if may_help and not self._won else ""
        self._parts = new_parts(stars_before, journey.profile.stars)
        self._problem = journey.problem
        self._progress = 1.0
        self._picture = Drawing(self._draw)

    def compose(self) -> ComposeResult:
        journey, stage = self._journey, self._stage
        yield TitleBar(stage.name, f"{journey.stars} of {journey.most_stars} stars")
        yield self._picture
        with Bricks():
            if self._won and journey.adventure.following(stage):
                yield Brick("Next stage", Next.STAGE.value)
            elif self._won:
                yield Brick("The end!", Next.STAGE.value)
            elif self._head_start:
                yield Brick("Head start", Next.HELPED.value, f"Try again with {self._head_start}")
            if self._parts:
                yield Brick("Try it on", "try-on", "Put the new part on one of your figures")
            yield Brick("Try again", Next.AGAIN.value)
            yield Brick("Review", "review", "Where the game turned, and who was lucky")
            yield Brick("Map", Next.MAP.value)
        yield KeyBar()

    def on_mount(self) -> None:
        self._celebrate()

    @work
    async def _celebrate(self) -> None:
        async for progress in frames(SECONDS * self.app.tempo * self._won):
            self._progress = progress
            self._picture.redraw()
        self._progress = 1.0
        self._picture.redraw()

    @property
    def _player(self) -> Player:
        profile = self._journey.profile
        return Player(profile.name, None, profile.looks, profile.colour)

    def _news(self) -> str:
        if self._head_start:
            return f"This one is hard! Would it help to have {self._head_start}?"
        if self._parts:
            return f"New for your figures: {listing(part.name for part in self._parts)}!"
        if not self._won:
            return "".join(self._stage.tips[:1])
        following = self._journey.adventure.following(self._stage)
        return f"The road goes on to {following.name}." if following else "That was the last stage!"

    def _headline(self) -> str:
        outcome = self.match.outcome
        if self._won or outcome is None or 0 not in outcome.winners:
            return self.match.verdict()
        return "No winner this time. A star needs a game that is played out and won."

    def _draw(self, canvas: Canvas) -> None:
        whole, ground = canvas.area.split_y(-2)
        if self._won:
            draw_confetti(canvas, whole, 2 * (1 - (1 - self._progress) ** 2))
        stage = whole.centred(130, 32)
        headline, rest = stage.split_y(3)
        canvas.fill(headline.row(1, 2), "ground")
        canvas.paragraph(headline.row(1, 2).inset(2), self._headline(), bold=True, align="centre")
        shelf, talk = rest.split_y(-7)
        width = shelf.width // 3
        row = shelf.centred(width * len(self._standings), shelf.height)
        for index, standing in enumerate(self._standings):
            star, words = Rect(row.x + index * width, row.y, width, row.height).split_y(-3)
            earned = self._won and standing.met and self._progress > 0.2 * index
            _draw_star(canvas, star, earned)
            canvas.fill(words, "ground")
            made = "" if standing.met or not standing.progress else f" ({standing.progress})"
            ink = "text" if earned else "dim"
            canvas.paragraph(words.inset(1), standing.words + made, ink, earned, "centre")
        self._draw_talk(canvas, talk)
        draw_baseplate(canvas, ground)

    def _draw_talk(self, canvas: Canvas, area: Rect) -> None:
        match = self.match
        canvas.fill(area, "ground")
        face, words = area.centred(78, area.height).split_x(13, gap=2)
        is_heard = self.app.settings.remarks and match.log.moves
        said = remarks(match, match.log.step(-1)) if is_heard else []
        for seat, line in said:
            draw_face(canvas, face, match.players[seat].look(1))
            canvas.paragraph(words.row(1, 2).split_x(-19)[0], line, "good")
        if self._parts:
            words, model = words.split_x(-18, gap=1)
            canvas.fill(model, "sky" if canvas.skin.pixels else "panel")
            self._parts[-1].draw(canvas, model, self._player)
        news, ink = (self._problem, "bad") if self._problem else (self._news(), "accent_text")
        canvas.paragraph(words.row(3, 4), news, ink, True)

    async def _wear(self, figures: tuple[Look, ...]) -> None:
        journey = self._journey
        looks = Looks(self, partial(in_thread, journey.refresh))
        await looks.remember(journey.profile.name, figures=figures)
        self._picture.redraw()

    def action_again(self) -> None:
        self.close(Next.AGAIN)

    def action_map(self) -> None:
        self.close(Next.MAP)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "review":
            self.go(Review(self.match))
        elif event.button.id == "try-on":
            self.ask(self._parts[-1].try_on(self._player, self._journey.profile.stars), self._wear)
        else:
            self.close(Next(event.button.id))
