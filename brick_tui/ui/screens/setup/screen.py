"""The set-up screen. It opens on Start, with a game against a bot ready to go."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from inspect import isawaitable

from brick_tui.bots.custom import load_custom_bots
from brick_tui.core.errors import BrickError
from brick_tui.games import GAMES
from brick_tui.match import Match
from brick_tui.rulesets.values import values_of
from brick_tui.ui.games import GAME_UIS, view_of
from brick_tui.ui.kit import (
    SEAT_COLOURS,
    Canvas,
    Form,
    Key,
    Line,
    Page,
    Reader,
    Rect,
    Row,
    button,
    frame,
    heading,
    message_line,
    panel,
)
from brick_tui.ui.kit.reader import key_lines
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.screens.setup.plan import Hosting, Plan
from brick_tui.ui.screens.setup.rule_rows import RuleRows
from brick_tui.ui.screens.setup.seats import Seats
from brick_tui.ui.screens.squad import SquadScreen

# By the plan's field: the label, the words for off and on, and the help.
_SWITCHES = {
    "manual_dice": (
        "Dice",
        "rolled for you",
        "your real dice",
        "Roll your own dice and type the faces; the program keeps the rules and score.",
    ),
    "listed": ("Who may join", "with the code", "anyone here", "Whether the lobby lists it."),
    "hints": ("Hints", "off", "allowed", "Whether players may ask for hints."),
    "undo": ("Undo", "off", "allowed", "Whether players may take moves back."),
}


class SetupScreen(Page):
    def __init__(self, plan: Plan, host: Hosting | None = None) -> None:
        self.plan = plan
        self.host = host
        self.form = Form(self._rows, label_width=15)

    def opened(self) -> None:
        self.seats = Seats(self, self.plan, self.host is not None)
        self.chosen = RuleRows(self, self.plan.rules, self.seats.suit)

    def _switch(self, name: str) -> Row:
        label, off, on, summary = _SWITCHES[name]
        value = getattr(self.plan, name)
        flip = partial(setattr, self.plan, name, not value)
        return Row(label, on if value else off, lambda _: flip(), help=summary)

    def _rows(self) -> list[Row]:
        chosen, seated = self.chosen, self.seats.seated()
        summary = "Enter starts. Left and Right change the game, and Down changes the rest."
        rows = [
            Row("Start", "", chosen.step_game, self._start, summary),
            chosen.ruleset_row(),
            *self.seats.rows(chosen.rules.seats),
            *chosen.rows(seated),
            *map(self._switch, ("listed", "hints", "undo") if self.host else ("manual_dice",)),
        ]
        for seat, player in enumerate(seated):
            if chosen.view.has_figures and not player.bot and not self.host:
                build, summary = partial(self._build, seat, player.name), "Name and colour them."
                rows.append(Row("Figures", f"build {player.name}'s", None, build, summary))
        return rows

    def _build(self, seat: int, name: str) -> None:
        size = values_of(self.chosen.rules)["setup.squad"]
        self.app.open_page(SquadScreen(name, seat, size, self.app.settings.squads.get(name, ())))

    async def _start(self) -> None:
        rules, settings = self.chosen.rules, self.app.settings
        plan = replace(self.plan, rules=rules)
        if self.host:
            if isawaitable(result := self.host.on_start(plan)):
                await result
        else:
            players = [
                replace(player, figures=settings.squads.get(player.name, ()))
                for player in self.seats.seated()
            ]
            match = Match.new(
                rules, players, plan.seed, plan.first, plan.clockwise, plan.manual_dice
            )
            self.app.play(match, custom_bots=load_custom_bots(plan.players))
        self.app.remove_page(self)
        settings.ruleset = self.chosen.name or settings.ruleset
        with suppress(BrickError):  # the table gives its own warning about a full disk
            self.app.save_settings()

    def keys(self) -> list[Key]:
        choose, *others = self.form.keys()
        if self.form.cursor.index == 0:
            return [choose._replace(label="start"), *others]
        return [choose, Key("s", "start", self._start), *others]

    def help(self) -> Page:
        rules = self.chosen.rules
        lines = [heading("Keys"), *key_lines(self.keys()), Line(), *rulebook_lines(rules)]
        return Reader(rules.name, lines)

    def draw(self, canvas: Canvas) -> None:
        body = frame(canvas, self, "Open a table" if self.host else "New game").centred(124, 34)
        left, cards = body.split_x(body.width * 3 // 5 - 2, gap=2)
        start, rest = left.split_y(3, gap=1)
        label = f"Start {GAMES[self.chosen.rules.game].title}!"
        cursor = self.form.cursor
        button(canvas, start, label, self._start, cursor.index == 0, partial(cursor.select, 0))
        rows = panel(canvas, rest, "The table").inset(-1).split_x(-1)[0]
        needed = len(self._rows()) - 1
        spacing = 2 if 2 * needed < rows.height else 1
        self.form.draw(canvas, rows.split_y(needed < rows.height)[1], spacing, skip=1)
        height = (cards.height + 1) // len(GAME_UIS)
        for index, key in enumerate(GAME_UIS):
            self._draw_card(canvas, cards.row(index * height, height - (height > 11)), key, index)
        canvas.line(canvas.area.row(-2).inset(1), self.form.row.help, "dim")
        message_line(canvas, self.message)

    def _draw_card(self, canvas: Canvas, area: Rect, game: str, index: int) -> None:
        chosen, colour = game == self.chosen.rules.game, SEAT_COLOURS[index]
        title, note = GAMES[game].title, "chosen" if chosen else ""
        picture, words = panel(canvas, area, title, colour if chosen else "raised", note).split_y(
            -2
        )
        GAME_UIS[game].draw_emblem(canvas, picture, colour)
        canvas.paragraph(words, view_of(game).blurb, "text" if chosen else "dim", align="centre")
        canvas.zone(area, partial(self.chosen.choose_game, game))
