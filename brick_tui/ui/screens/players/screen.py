"""The players' page: for each remembered name, what it has built and what it has won."""

from dataclasses import replace
from functools import partial
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, VerticalScroll
from textual.widgets import Static

from brick_tui.core.background import in_thread
from brick_tui.core.players import MAX_NAME, Player
from brick_tui.core.text import fold
from brick_tui.rulesets.library import bundled
from brick_tui.storage.players import Players
from brick_tui.storage.saves.careers import forget
from brick_tui.ui.games import pictures_of, setup_of
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.dialogs import Ask, Confirm
from brick_tui.ui.screens.players.achievements import Medals, Records
from brick_tui.ui.screens.players.looks import Looks
from brick_tui.ui.screens.players.people import Person, check_name, remembered
from brick_tui.ui.screens.players.pictures import (
    FIGURE_GAME,
    HOUSE_GAME,
    HomeGround,
    PersonPicture,
    RivalGallery,
    colour_of,
)
from brick_tui.ui.widgets.bars import KeyBar, TitleBar
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import Columns, literal

NOBODY = (
    "Nobody is here yet.\n\nPress n to add your name, and then build your house and figures. "
    "Your wins and stars will be kept on this page."
)


class PlayersScreen(BrickScreen[None]):
    DEFAULT_CSS = """
    PlayersScreen > Horizontal { padding-left: 1; }
    PlayersScreen Choices, PlayersScreen Choices:focus { width: 16%; min-width: 16; height: 1fr;
                                                         max-height: 100%; background: $panel; }
    PlayersScreen #page { margin-left: 1; overflow-y: scroll; }
    PlayersScreen HomeGround { height: 10; }
    PlayersScreen.-tall HomeGround { height: 18; }
    PlayersScreen.-wide Records { layout: horizontal; }
    PlayersScreen #nobody { height: 1fr; padding: 0 12; content-align: center middle;
                            text-align: center; }
    """
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (130, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-low"), (38, "-tall")]  # noqa: RUF012
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("h", "house", "house", tooltip="Choose this player's colour and house"),
        Binding("c,enter,space", "house", show=False, priority=True),
        Binding("f", "figures", "figures", tooltip="Build this player's figures"),
        Binding("n", "add", "new", tooltip="Add a name"),
        Binding("d,delete", "forget", "forget", tooltip="Forget this player"),
        Binding("right", "page(1)", "read on", priority=True),
        Binding("pagedown,tab", "page(1)", show=False, priority=True),
        Binding("left,pageup,shift+tab", "page(-1)", show=False, priority=True),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._people: list[Person] = []
        self._looks = Looks(self, self._reload)
        self._names = Choices(one_click=False)
        self._page = VerticalScroll(id="page", can_focus=False)

    def compose(self) -> ComposeResult:
        yield TitleBar("Players")
        with Horizontal(id="everyone"):
            yield self._names
            with self._page:
                yield from (HomeGround(), Medals(), RivalGallery(), Records())
        yield Static(NOBODY, id="nobody")
        yield KeyBar()

    async def on_mount(self) -> None:
        await self._reload()

    async def _reload(self, name: str = "") -> None:
        """The names keep their order, and the cursor its name unless it is given one."""
        name = name or (self._person.player.name if self._people else "")
        order = {fold(person.player.name): at for at, person in enumerate(self._people)}
        people, problem = await in_thread(partial(remembered, self.app.home))
        self._people = sorted(people, key=lambda one: order.get(fold(one.player.name), len(order)))
        names = [fold(person.player.name) for person in self._people]
        rows = [
            Columns((literal(player.name, f"{colour_of(player)}_text", bold=True), literal("")))
            for player, *_ in self._people
        ]
        self._names.show(rows, names.index(fold(name)) if fold(name) in names else None)
        self.query_one("#everyone").display = bool(people)
        self.query_one("#nobody").display = not people
        self.set_focus(self._names if people else None)
        self._show()
        self.refresh_bindings()
        if problem:
            self.say(problem, warning=True)

    @property
    def _person(self) -> Person:
        return self._people[self._names.highlighted or 0]

    def _show(self) -> None:
        if self._people:
            for panel in (*self.query(PersonPicture), *self.query(Records)):
                panel.person = self._person

    def on_option_list_option_highlighted(self) -> None:
        self._show()

    def on_option_list_option_selected(self) -> None:
        self.action_house()

    async def on_home_ground_chosen(self, event: HomeGround.Chosen) -> None:
        await self.run_action(event.action)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return bool(self._people) or action not in ("house", "figures", "forget", "page")

    def action_page(self, by: int) -> None:
        self._page.scroll_relative(y=by * (self._page.size.height // 2), animate=False)

    def action_house(self) -> None:
        player = self._person.player
        self._looks.choose_house(player, colour_of(player), pictures_of(HOUSE_GAME))

    async def action_figures(self) -> None:
        player = self._person.player
        rules = await in_thread(partial(bundled, setup_of(FIGURE_GAME).first_ruleset))
        await self._looks.build_figures(player, colour_of(player), rules, 0)

    def action_add(self) -> None:
        async def add(name: str) -> None:
            if name:
                try:
                    await in_thread(partial(Players(self.app.home).remember, name))
                finally:
                    await self._reload(name)

        self.ask(Ask("A new player", "What is your name?", "", MAX_NAME, check_name), add)

    def action_forget(self) -> None:
        name = self._person.player.name

        async def forget_them(_: bool) -> None:
            settings = self.app.settings
            settings.name = "" if fold(settings.name) == fold(name) else settings.name
            seated = [
                Player("") if not one.bot and fold(one.name) == fold(name) else one
                for one in settings.table.players
            ]
            settings.table = replace(settings.table, players=tuple(seated))
            try:
                await in_thread(partial(forget, self.app.home, name))
                self.app.save_settings()
            finally:
                await self._reload()

        loss = "Their house, figures, stars and record go for good. Their saved games stay."
        self.ask(Confirm(f"Forget {name}?", loss, "Forget", "Keep"), forget_them)
