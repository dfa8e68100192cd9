"""The app: the way from screen to screen, the command palette, and quitting with nothing lost.

Screens are imported when first opened, so that the menu does not wait for the engines.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any, ClassVar

from textual import on
from textual.app import SystemCommand
from textual.binding import Binding, BindingType
from textual.driver import Driver
from textual.message import Message
from textual.screen import Screen

from brick_tui.core.background import in_thread
from brick_tui.core.errors import BrickError
from brick_tui.storage.settings import CHOICES
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.screens import help, navigation
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.menu import MenuScreen
from brick_tui.ui.widgets.bars import commands

BOTS_ONLY_PAUSE = 0.7
RETRY_SECONDS = 5


class BrickApp(BaseApp):
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("ctrl+l", "redraw", show=False, priority=True, system=True),
        Binding("ctrl+p", "command_palette", show=False, priority=True, system=True),
        Binding("ctrl+q", "quit", show=False, priority=True, system=True),
    ]

    def __init__(
        self,
        env: Environment,
        start: Message | None = None,
        driver_class: type[Driver] | None = None,
    ) -> None:
        super().__init__(env, driver_class)
        self._start = start
        self._asking_to_quit: Screen[bool] | None = None

    def get_default_screen(self) -> MenuScreen:
        return MenuScreen(covered=self._start is not None)

    def on_mount(self) -> None:
        self.call_after_refresh(self._tell_of_settings)
        self.set_interval(RETRY_SECONDS, self._retry_writes)
        if self._start:
            self.post_message(self._start)

    def _tell_of_settings(self) -> None:
        if self.settings_file.problem:
            self.say(self.settings_file.problem, warning=True)

    def _write_what_waits(self) -> str:
        """Settings and players whose writes failed. Returns what still cannot be saved."""
        from brick_tui.storage.players import Players

        try:
            Players(self.home).save()
            if self.settings_file.unsaved:
                self.settings_file.save()
        except BrickError as error:
            return str(error)
        return ""

    def _retry_writes(self) -> None:
        from brick_tui.storage.players import Players

        if self.settings_file.unsaved or Players(self.home).unsaved:
            self.run_worker(in_thread(self._write_what_waits))

    async def unsaved(self) -> list[str]:
        """Why each thing that is not on disk is not, after one more try."""
        stack = self.screen_stack if self.is_running else []
        screens = [screen for screen in stack if isinstance(screen, BrickScreen)]
        problems = [await screen.unsaved() for screen in screens]
        problems += [await self.unsaved_tables.flush(), await in_thread(self._write_what_waits)]
        if self.hosting:
            problems.append(await self.hosting.unsaved())
        return list(dict.fromkeys(filter(None, [*problems, *self.lost])))

    async def action_quit(self) -> None:
        """Asked a second time, it quits whatever is lost."""
        from brick_tui.ui.screens.dialogs import Confirm

        if self._asking_to_quit in self.screen_stack or self.too_small:
            self.exit()
            return
        problems = await self.unsaved()
        guests = self.hosting.before_quitting() if self.hosting else ""
        if reasons := [*problems, *filter(None, [guests])]:
            title = "Quit without saving?" if problems else "Quit?"
            self._asking_to_quit = question = Confirm(title, "\n\n".join(reasons), "Quit", "Stay")
            self.push_screen(question, lambda sure: self.exit() if sure else None)
        else:
            self.exit()

    def action_help(self) -> None:
        from brick_tui.ui.screens.reader import ReaderScreen

        if isinstance(screen := self.screen, BrickScreen):
            self.push_screen(ReaderScreen(*screen.help(help.key_lines(screen))))

    def action_more(self) -> None:
        """The screen's commands as a list, for those who have only a finger or a mouse."""
        from brick_tui.ui.screens.dialogs import Choose, Offer

        offers = [Offer(title, run, key) for title, key, run in self._commands(self.screen)]
        if isinstance(screen := self.screen, BrickScreen):
            screen.ask(Choose("More", offers), self.call_later)

    def _commands(self, screen: Screen[Any]) -> Iterable[tuple[str, str, Callable[[], Any]]]:
        for (node, binding, _, tooltip), *_ in commands(screen):
            run = partial(self.run_action, binding.action, node)
            yield tooltip or binding.description.capitalize(), self.get_key_display(binding), run

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        # Textual's own include a screenshot, which would write a visitor's file on a server.
        for title, key, run in self._commands(screen):
            yield SystemCommand(title, f"Key: {key}", run)
        settings = partial(self.post_message, navigation.OpenSettings())
        yield SystemCommand("Settings", "Theme, animation, sound and characters", settings)
        for theme in CHOICES["theme"]:
            yield SystemCommand(f"Theme: {theme}", "Change the colours", partial(self._wear, theme))
        yield SystemCommand("Quit Brick TUI", "Key: Ctrl+C", self.action_quit)

    def _wear(self, theme: str) -> None:
        self.settings.theme = theme
        with suppress(BrickError):  # it is tried again, and quitting asks
            self.save_settings()

    @on(navigation.SetUp)
    def _set_up(self, message: navigation.SetUp) -> None:
        from brick_tui.ui.screens.setup import SetupScreen

        self.push_screen(SetupScreen(message))

    @on(navigation.Play)
    async def _play(self, message: navigation.Play) -> None:
        from brick_tui.storage.saves import SaveFolder
        from brick_tui.table import Chair, Table
        from brick_tui.ui.screens.dialogs import Tell
        from brick_tui.ui.screens.table import TableScreen

        if message.match.adventure and await self._play_stage(message):
            return
        table = Table(
            message.match,
            message.slot or SaveFolder(self.home).new(message.match),
            custom_bots=message.custom_bots,
            runner=self.runner,
            unsaved_tables=self.unsaved_tables,
        )
        if not table.people:
            table.pause = BOTS_ONLY_PAUSE * self.tempo
        self.push_screen(TableScreen(Chair(table)))
        if message.notices:
            self.push_screen(Tell("Before you play on", "\n\n".join(message.notices)))

    async def _play_stage(self, message: navigation.Play) -> bool:
        """Go on with a saved stage, above its map, if its adventure is still to be found."""
        from brick_tui.adventure import Journey
        from brick_tui.storage.saves import Opened, SaveSlot
        from brick_tui.ui.screens.adventure import AdventureScreen

        found = await in_thread(partial(Journey.of, self.home, message.match))
        if found is None or not isinstance(message.slot, SaveSlot):
            return False
        journey, stage = found
        road = AdventureScreen(navigation.OpenAdventure(journey.adventure, journey.profile.name))
        await self.push_screen(road)
        road.sit_down(journey, stage, Opened(message.match, message.slot, list(message.notices)))
        return True

    @on(navigation.OpenAdventure)
    def _open_adventure(self, message: navigation.OpenAdventure) -> None:
        from brick_tui.ui.screens.adventure import AdventureScreen

        self.push_screen(AdventureScreen(message))

    @on(navigation.Replay)
    def _replay(self, message: navigation.Replay) -> None:
        from brick_tui.ui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(message.match))

    @on(navigation.Review)
    def _review(self, message: navigation.Review) -> None:
        from brick_tui.ui.screens.review import ReviewScreen

        self.push_screen(ReviewScreen(message.match))

    @on(navigation.OpenTutorial)
    def _open_tutorial(self) -> None:
        from brick_tui.ui.screens.tutorial import ChooseLesson, TutorialScreen

        def begin(game: str | None) -> None:
            if game:
                self.push_screen(TutorialScreen(game, self.runner))

        self.push_screen(ChooseLesson(), begin)

    @on(navigation.OpenSaves)
    def _open_saves(self) -> None:
        from brick_tui.ui.screens.saves import SavesScreen

        self.push_screen(SavesScreen())

    @on(navigation.OpenPlayers)
    def _open_players(self) -> None:
        from brick_tui.ui.screens.players.screen import PlayersScreen

        self.push_screen(PlayersScreen())

    @on(navigation.OpenRules)
    def _open_rules(self) -> None:
        from brick_tui.ui.screens.rules import RulesScreen

        self.push_screen(RulesScreen())

    @on(navigation.OpenSettings)
    def _open_settings(self) -> None:
        from brick_tui.ui.screens.settings import SettingsScreen

        self.push_screen(SettingsScreen())
