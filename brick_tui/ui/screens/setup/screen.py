"""The set-up screen. It opens on Start, with the last table ready to go again."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import Any, ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Grid, Horizontal, Vertical
from textual.widgets import Button, Static

from brick_tui.core.background import in_thread
from brick_tui.core.players import MAX_SEATS, Player
from brick_tui.core.text import listing
from brick_tui.games import GAMES
from brick_tui.lab.glance import known_glance
from brick_tui.match import Match
from brick_tui.rulesets import Listed, Rulesets
from brick_tui.ui.art.palette import SEAT_COLOURS, seat_colours
from brick_tui.ui.games import GAME_UIS
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.players.looks import Looks
from brick_tui.ui.screens.players.people import remembered
from brick_tui.ui.screens.rulebook import rulebook_lines
from brick_tui.ui.screens.setup import rows
from brick_tui.ui.screens.setup.cards import GameCard, SeatCard, Sitter
from brick_tui.ui.screens.setup.controls import Controls, StartButton
from brick_tui.ui.screens.setup.glances import glance_text, work_out
from brick_tui.ui.screens.setup.plan import Plan
from brick_tui.ui.screens.setup.rows import Control, control
from brick_tui.ui.screens.setup.rules_card import RulesCard
from brick_tui.ui.screens.setup.ruleset_list import RulesetList, short_name
from brick_tui.ui.screens.setup.seat_dialog import SeatDialog
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Brick
from brick_tui.ui.widgets.form import Form, stepped
from brick_tui.ui.widgets.text import Line, literal

ON_START = "Enter starts. Left and Right change the game, and Down changes the rest."


class SetupScreen(BrickScreen[None]):
    """A server's table overrides `heading`, `hosting`, `own_name`, `more_controls` and `start`."""

    DEFAULT_CSS = """
    SetupScreen > Horizontal { padding: 0 1; }
    SetupScreen #choices { width: 40; margin-right: 1; }
    SetupScreen #glance { text-align: center; }
    SetupScreen > #help { padding: 0 1; color: $dim; }
    SetupScreen #glance, SetupScreen > #help { height: 1; text-wrap: nowrap;
                                               text-overflow: ellipsis; }
    SetupScreen Grid { grid-gutter: 1; }
    SetupScreen #games { height: 9; margin-bottom: 1; }
    SetupScreen #flavours { height: 1; grid-size: 2 1; grid-columns: 16 1fr; }
    SetupScreen #flavours > Brick { width: 1fr; padding: 0; }
    SetupScreen.-low.-crowded #games { height: 1; }
    SetupScreen.-low.-crowded #flavours { display: none; }
    SetupScreen.-tall > Horizontal { padding: 1 2; }
    SetupScreen.-tall #games { height: 38%; }
    SetupScreen.-tall #flavours { margin-bottom: 1; }
    SetupScreen RulesCard { min-height: 0; }
    SetupScreen.-tall RulesCard { margin-top: 1; }
    SetupScreen.-tall #glance { margin: 1 0; }
    SetupScreen.-wide #choices { width: 48; margin-right: 2; }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (110, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-low"), (32, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("l", "flavour(1)", "livelier", tooltip="Play a livelier game, with twists"),
        Binding("l", "flavour(0)", "authors' game", tooltip="Play the authors' own rules"),
        Binding("s", "start", "start", tooltip="Start the game"),
        Binding("w", "wish", "wish", tooltip="Wish for a fairer, shorter or closer game"),
    ]
    AUTO_FOCUS = "StartButton"

    heading = "New game"
    hosting = False
    plan: Plan

    def __init__(self, asked: navigation.SetUp | None = None) -> None:
        super().__init__()
        self._asked = asked or navigation.SetUp()
        self._controls: dict[str, Control] = {}
        self._listed: list[Listed] = []
        self._glanced: object = None
        self._looks = Looks(self, self._meet_people)
        self._start, self._form = StartButton(), Controls()
        self._games = list(map(GameCard, GAME_UIS, SEAT_COLOURS))
        self._seats = [SeatCard() for _ in range(MAX_SEATS)]
        self._flavours = [Brick("", classes="flavour") for _ in range(2)]
        self._lineup, self._rules_card = Grid(*self._seats), RulesCard()
        self._glance, self._help = Static(id="glance"), Static(id="help")

    def compose(self) -> ComposeResult:
        yield TitleBar(self.heading)
        rows_and_card = Vertical(self._form, self._rules_card)
        flavours, games = Grid(*self._flavours, id="flavours"), Grid(*self._games, id="games")
        games.styles.grid_size_columns = len(self._games)
        with Horizontal():
            yield Vertical(self._start, self._glance, flavours, rows_and_card, id="choices")
            yield Vertical(games, self._lineup)
        yield self._help
        yield KeyBar()

    @property
    def own_name(self) -> str:
        return self.app.settings.name or self.app.env.player_name

    async def on_mount(self) -> None:
        app = self.app
        plan = partial(Plan, app.home, app.settings, self._asked, self.own_name, self.hosting)
        self.plan = await in_thread(plan)
        await self._meet_people()

    async def _meet_people(self) -> None:
        people, problem = await in_thread(partial(remembered, self.app.home))
        self.plan.seats.known = [person.player for person in people]
        self.plan.problem = problem or self.plan.problem
        self._update()

    def more_controls(self) -> list[Control]:
        return []

    async def start(self, plan: Plan) -> None:
        match = Match.new(
            plan.rules, plan.players, plan.seed, plan.first, plan.clockwise, plan.manual_dice
        )
        self.close()
        self.go(navigation.Play(match))

    @on(Button.Pressed, "StartButton")
    async def action_start(self) -> None:
        await in_thread(partial(self.plan.remember, self.app.settings_file))
        await self.start(self.plan)

    def help(self, keys: list[Line]) -> tuple[str, list[Line]]:
        return self.plan.rules.name, [*keys, Line(), *rulebook_lines(self.plan.rules)]

    def _all_controls(self) -> list[Control]:
        plan = self.plan
        about = plan.rules.description or "Enter lists every ruleset."
        name = short_name(plan.rules)
        if wished := plan.adjusted.wished:
            name, about = f"{name}, wished", f"With {listing(wished)}. Choose rules to undo that."
        evens = "Bots find the head start that lets the weaker player win half the games."
        return [
            control("Rules", name, about, self._step_ruleset, self._list_rulesets),
            *rows.seat_controls(plan, self.action_sitter),
            *rows.order_controls(plan),
            *rows.rule_controls(plan),
            *[control("Even us up", "ask the bots", evens, enter=partial(self.action_wish, "e"))]
            * (bool(plan.adjusted.setup.head_starts) and not plan.rules.cooperative),
            *([] if self.hosting else [rows.dice_control(plan)]),
            *rows.look_controls(plan, self._choose_house, self._build),
            *self.more_controls(),
        ]

    def _update(self) -> None:
        plan = self.plan
        self._controls = {item.row.id: item for item in self._all_controls()}
        self._form.show_rows([item.row for item in self._controls.values()])
        self._start.label = literal(f"Start {GAMES[plan.rules.game].title}!")
        for card in self._games:
            card.chosen = card.game == plan.rules.game
        for button, rules in zip(self._flavours, plan.flavours.values(), strict=False):
            label = f"Livelier: {short_name(rules)}" if rules.twisted else "Authors' game"
            button.label = literal("›" * (rules == plan.adjusted.base) + label)
            button.set_class(rules == plan.adjusted.base, "main")
            button.can_focus = False
        self.refresh_bindings()
        self.set_class(plan.seats.size > 3 or len(rows.teams_of(plan)) > 1, "-crowded")
        self._point()
        self._rules_card.show(plan.rules, plan.players)
        if (table := (plan.rules, plan.seats.size)) != self._glanced:
            self._glanced = table
            self._take_glance()
        if plan.problem:
            self.say(plan.problem, warning=True)
            plan.problem = ""

    @on(Form.Pointed)
    @on(Controls.Left)
    def _point(self) -> None:
        plan, row = self.plan, self._form.row
        self._help.update(literal(row.help if row else ON_START))
        pointed = self._controls[row.id].seat if row else None
        teams, players, sitters = rows.teams_of(plan), plan.players, []
        for team, seats in (teams or {"": range(len(players))}).items():
            for seat in seats:
                player, is_helped = players[seat], seat == plan.adjusted.helped
                tags = [team or (player.rival and player.bot) or "", "head start" * is_helped]
                looks = player, self._colour(seat), plan.rules.game, list(filter(None, tags))
                sitters.append(Sitter(seat, *looks, seat == plan.first, seat == pointed))
        across = len(players) if len(players) <= 3 else (len(players) + 1) // 2
        self._lineup.styles.grid_size_columns = across
        for card, sitter in zip_longest(self._seats, sitters):
            card.sitter = sitter

    @work(exclusive=True, group="glance")
    async def _take_glance(self) -> None:
        rules, seats = self.plan.rules, self.plan.seats.size
        if not (glance := known_glance(rules, seats)):
            self._glance.update(literal("Bots are trying these rules.", "dim"))
            glance = await work_out(self.app.runner, rules, seats)
        self._glance.update(glance_text(glance))

    async def on_form_stepped(self, event: Form.Stepped) -> None:
        if step := self._controls[event.id].step:
            await self.attempt(partial(step, event.by))
        self._update()

    async def on_form_entered(self, event: Form.Entered) -> None:
        if enter := self._controls[event.id].enter:
            await self.attempt(enter)

    async def action_next_game(self, by: int) -> None:
        await self.action_game(stepped(list(GAME_UIS), self.plan.rules.game, by))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "flavour" or parameters == (not self._flavours[1].has_class("main"),)

    async def action_flavour(self, index: int) -> None:
        await in_thread(partial(self.plan.choose_bundled, list(self.plan.flavours)[index]))
        self._update()

    @on(Button.Pressed, ".flavour")
    async def _press_flavour(self, event: Button.Pressed) -> None:
        await self.action_flavour(event.button is self._flavours[1])

    async def action_looks(self, seat: int) -> None:
        if self.plan.adjusted.art.has_figures:
            await self._build(seat)
        else:
            self._choose_house(seat)

    async def action_game(self, game: str) -> None:
        await in_thread(partial(self.plan.choose_game, game))
        self._update()

    async def _rulesets(self) -> list[Listed]:
        self._listed = self._listed or await in_thread(Rulesets(self.app.home).listed)
        return self._listed

    async def _step_ruleset(self, by: int) -> None:
        if playable := {entry.name: entry.rules for entry in await self._rulesets() if entry.rules}:
            name = stepped(list(playable), self.plan.adjusted.name, by)
            self.plan.choose_ruleset(name, playable[name])

    async def _list_rulesets(self) -> None:
        chooser = RulesetList(await self._rulesets(), self.plan.adjusted.name, self.plan.seats.size)
        self.ask(chooser, self._choose_ruleset)

    def _choose_ruleset(self, entry: Listed) -> None:
        assert entry.rules is not None
        self._listed = []  # one may have been pasted
        self.plan.choose_ruleset(entry.name, entry.rules)
        self._update()

    def action_wish(self, only: str = "") -> None:
        from brick_tui.ui.screens.lab import WishScreen  # a quick game need not wait for the lab

        def grant(changes: Mapping[str, Any]) -> None:
            self.plan.change_rules(changes)
            self._update()

        plan, name = self.plan, self.plan.adjusted.name
        players = [replace(player, name=rows.name_of(player)) for player in plan.players]
        self.ask(
            WishScreen(plan.rules, name, "Play with it", players, plays=False, only=only), grant
        )

    def _colour(self, seat: int) -> str:
        return seat_colours(self.plan.players)[seat]

    def action_sitter(self, seat: int) -> None:
        def sit(player: Player) -> None:
            self.plan.seats.sit(seat, player, typed=not self.hosting)
            self._update()

        self.ask(SeatDialog(self.plan.seats, seat, self._colour(seat), self.plan.rules.game), sit)

    def _choose_house(self, seat: int) -> None:
        art = self.plan.adjusted.art
        self._looks.choose_house(self.plan.players[seat], self._colour(seat), art)

    async def _build(self, seat: int) -> None:
        player = self.plan.players[seat]
        await self._looks.build_figures(player, self._colour(seat), self.plan.rules, seat)
