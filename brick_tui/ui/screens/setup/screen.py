"""The set-up screen. It opens on Start, with a game against a bot ready to go."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from inspect import isawaitable

from brick_tui.bots.custom import load_custom_bots
from brick_tui.core.errors import BrickError, RulesetError
from brick_tui.core.rule_settings import values_of
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.match import Match
from brick_tui.storage.home import BUNDLED_RULESETS
from brick_tui.storage.rulesets import Listed, Rulesets, load_ruleset, with_settings
from brick_tui.ui.kit import (
    SEAT_COLOURS,
    Canvas,
    Choose,
    Form,
    Key,
    Line,
    Option,
    Page,
    Reader,
    Rect,
    Row,
    frame,
    heading,
    message_line,
    panel,
    stepped,
)
from brick_tui.ui.kit.reader import key_lines
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.screens.setup.plan import Hosting, Plan
from brick_tui.ui.screens.setup.seats import Seats
from brick_tui.ui.screens.squad import SquadScreen
from brick_tui.ui.screens.views import VIEWS
from brick_tui.ui.screens.views.base import Setting

HEAD_START_SEAT = "head_start.seat"


class SetupScreen(Page):
    def __init__(self, plan: Plan, host: Hosting | None = None) -> None:
        self.plan = plan
        self.host = host
        self.form = Form(self._rows, label_width=15)
        self._name = ""
        """The name of the chosen ruleset, if it has one."""
        self._listed: list[Listed] | None = None

    def opened(self) -> None:
        self.seats = Seats(self, self.plan, self.host is not None)
        if self.plan.rules:
            self._take(self.plan.rules)
            return
        try:
            self._load(self.app.settings.ruleset)
        except RulesetError:
            self._choose_game(next(iter(VIEWS)))

    def _take(self, rules: Rules, name: str = "") -> None:
        self.rules, self._name = rules, name
        self.view = VIEWS[rules.game]
        self._head_start = any(values_of(rules)[item.key] for item in self.view.head_starts)
        self.seats.resize(max(rules.seats[0], min(len(self.plan.players), rules.seats[-1])))

    def _load(self, name: str) -> None:
        self._take(Rulesets(self.app.home).load(name), name)

    def _choose_game(self, game: str) -> None:
        name = VIEWS[game].first_ruleset
        try:
            self._load(name)
        except RulesetError as error:  # a broken house rule has taken that name
            self.say(str(error), warning=True)
            self._take(load_ruleset(BUNDLED_RULESETS / f"{name}.toml"))

    def _step_game(self, by: int) -> None:
        self._choose_game(stepped(list(VIEWS), self.rules.game, by))

    def _rulesets(self) -> list[Listed]:
        self._listed = self._listed or Rulesets(self.app.home).listed()
        return self._listed

    def _step_ruleset(self, by: int) -> None:
        names = [entry.name for entry in self._rulesets() if entry.rules]
        self._load(stepped(names, self._name, by))

    def _list_rulesets(self) -> None:
        listed = self._rulesets()
        options = [
            Option(
                e.rules.name if e.rules else "(has a mistake)", partial(self._load, e.name), e.name
            )
            for e in listed
        ]
        at = next((index for index, entry in enumerate(listed) if entry.name == self._name), 0)
        self.app.open_page(Choose("Rules", options, at=at))

    def _setting_row(self, setting: Setting, current: object) -> Row:
        values = setting.values
        options = (
            list(values) if isinstance(values, Mapping) else sorted({*values, int(str(current))})
        )

        def step(by: int) -> None:
            self.rules = with_settings(self.rules, {setting.key: stepped(options, current, by)})

        shown = values[current] if isinstance(values, Mapping) else str(current)
        return Row(setting.label, shown, step, help=setting.help)

    def _step_head_start(self, by: int) -> None:
        values = values_of(self.rules)
        current = values[HEAD_START_SEAT] if self._head_start else 0
        seat = stepped(range(len(self.plan.players) + 1), current, by)
        changes = {HEAD_START_SEAT: seat or 1}
        if not seat:
            changes |= {setting.key: 0 for setting in self.view.head_starts}
        self.rules, self._head_start = with_settings(self.rules, changes), bool(seat)

    def _switch(self, label: str, name: str, off: str, on: str, summary: str) -> Row:
        value = getattr(self.plan, name)
        return Row(
            label, on if value else off, lambda _: setattr(self.plan, name, not value), help=summary
        )

    def _rows(self) -> list[Row]:
        values, seated = values_of(self.rules), self.seats.seated()
        title = GAMES[self.rules.game].title
        rules_name = self.rules.name.removeprefix(title).lstrip(": ") or "standard"
        rows = [
            Row(
                "Start!",
                title,
                self._step_game,
                self._start,
                "Enter starts. Left and Right change the game.",
            ),
            Row(
                "Rules", rules_name, self._step_ruleset, self._list_rulesets, self.rules.description
            ),
            *self.seats.rows(self.rules.seats),
        ]
        rows += [
            self._setting_row(setting, values[setting.key])
            for setting in self.view.settings
            if not setting.only_if or values[setting.only_if[0]] == setting.only_if[1]
        ]
        helped = seated[min(values[HEAD_START_SEAT], len(seated)) - 1].name
        summary = "Give one player extra, to even out a game between a parent and a child."
        rows.append(
            Row(
                "Head start",
                helped if self._head_start else "nobody",
                self._step_head_start,
                help=summary,
            )
        )
        if self._head_start:
            rows += [self._setting_row(item, values[item.key]) for item in self.view.head_starts]
        if self.host:
            return [
                *rows,
                self._switch(
                    "Who may join",
                    "listed",
                    "with the code",
                    "anyone here",
                    "Whether the lobby lists it.",
                ),
                self._switch(
                    "Hints", "hints", "off", "allowed", "Whether players may ask for hints."
                ),
                self._switch(
                    "Undo", "undo", "off", "allowed", "Whether players may take moves back."
                ),
            ]
        summary = (
            "Roll your own dice and type the faces; the program keeps the rules and the score."
        )
        rows.append(
            self._switch("Dice", "manual_dice", "rolled for you", "your real dice", summary)
        )
        for seat, player in enumerate(seated):
            if self.view.has_figures and not player.bot:
                build = partial(self._build, seat, player.name, values["setup.squad"])
                rows.append(
                    Row(
                        "Figures",
                        f"build {player.name}'s",
                        None,
                        build,
                        "Name and colour each figure.",
                    )
                )
        return rows

    def _build(self, seat: int, name: str, size: int) -> None:
        self.app.open_page(SquadScreen(name, seat, size, self.app.settings.squads.get(name, ())))

    async def _start(self) -> None:
        plan, settings = replace(self.plan, rules=self.rules), self.app.settings
        if self.host:
            if isawaitable(result := self.host.on_start(plan)):
                await result
        else:
            players = [
                player
                if player.bot
                else replace(player, figures=settings.squads.get(player.name, ()))
                for player in self.seats.seated()
            ]
            match = Match.new(
                self.rules, players, plan.seed, plan.first, plan.clockwise, plan.manual_dice
            )
            self.app.play(match, custom_bots=load_custom_bots(plan.players))
        self.app.remove_page(self)
        settings.ruleset = self._name or settings.ruleset
        with suppress(BrickError):  # the table gives its own warning about a full disk
            self.app.save_settings()

    def keys(self) -> list[Key]:
        keys = self.form.keys()
        if self.form.cursor.index == 0:
            return [
                keys[0]._replace(label="start"),
                Key("down", "options", partial(self.form.cursor.move, 1)),
                *keys[1:],
            ]
        return [*keys, Key("s", "start", self._start)]

    def help(self) -> Page:
        lines = [heading("Keys"), *key_lines(self.keys()), Line(), *rulebook_lines(self.rules)]
        return Reader(self.rules.name, lines)

    def draw(self, canvas: Canvas) -> None:
        body = frame(canvas, self, "Open a table" if self.host else "New game").centred(124, 34)
        rows, cards = body.split_x(body.width * 3 // 5 - 2, gap=2)
        self.form.draw(canvas, rows, spacing=2 if rows.height >= 30 else 1)
        height = (cards.height + 1) // len(VIEWS)
        for index, key in enumerate(VIEWS):
            self._draw_card(canvas, cards.row(index * height, height - (height > 11)), key, index)
        canvas.line(canvas.area.row(-2).inset(1), self.form.row.help, "dim")
        message_line(canvas, self.message)

    def _draw_card(self, canvas: Canvas, area: Rect, game: str, index: int) -> None:
        chosen = game == self.rules.game
        title = f"{'› ' * chosen}{GAMES[game].title}"
        picture, words = panel(canvas, area, title, "accent" if chosen else "raised").split_y(-2)
        VIEWS[game].draw_emblem(canvas, picture, SEAT_COLOURS[index])
        canvas.paragraph(words, VIEWS[game].blurb, "text" if chosen else "dim", align="centre")
        canvas.zone(area, partial(self._choose_game, game))
