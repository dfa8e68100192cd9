"""The app: its settings, and the ways into a game.

Screens are imported when first opened, so that the menu does not wait for the engines.
"""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from textual.driver import Driver

from brick_tui.storage.settings import Settings, SettingsFile
from brick_tui.ui.environment import Environment
from brick_tui.ui.kit import Skin, Tell
from brick_tui.ui.kit.shell import Shell
from brick_tui.ui.screens.menu import MenuScreen
from brick_tui.ui.terminal.abilities import Terminal

if TYPE_CHECKING:
    from brick_tui.core.game import Strategy
    from brick_tui.core.rules import Rules
    from brick_tui.match import Match
    from brick_tui.table.autosave import Slot

_TEMPOS = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "off": 0.0}
BOTS_ONLY_PAUSE = 0.7


def skin_for(settings: Settings, terminal: Terminal) -> Skin:
    colours = {"auto": terminal.colours, "256": 256, "16": 16, "none": 0}[settings.colours]
    return Skin(settings.theme, colours, terminal.unicode and settings.characters != "ascii")


class BrickApp(Shell):
    TITLE = "Brick TUI"

    def __init__(
        self,
        env: Environment,
        start: Callable[["BrickApp"], object] | None = None,
        driver_class: type[Driver] | None = None,
    ) -> None:
        self.env = env
        self.home = env.home
        self.runner = env.runner
        self._settings_file = SettingsFile(env.home)
        self.settings = self._settings_file.settings
        self._start = start
        super().__init__(skin_for(self.settings, env.terminal), driver_class)

    def on_load(self) -> None:
        self.open_page(MenuScreen())
        if self._settings_file.problem:
            self.page.say(self._settings_file.problem, warning=True)
        if self._start:
            self._start(self)

    @property
    def tempo(self) -> float:
        """What an animation's length is multiplied by."""
        return _TEMPOS[self.settings.speed] if self.env.may_animate() else 0.0

    def save_settings(self) -> None:
        """Apply and store `settings`. Raises `BrickError` if they cannot be stored."""
        self.skin = skin_for(self.settings, self.env.terminal)
        self._settings_file.save()

    def set_up(self, rules: "Rules | None" = None) -> None:
        """Choose the players, and then play."""
        from brick_tui.ui.screens.setup import Plan, SetupScreen

        self.open_page(SetupScreen(Plan(rules)))

    def play(
        self,
        match: "Match",
        slot: "Slot | None" = None,
        custom_bots: "Mapping[int, Strategy] | None" = None,
        notices: Sequence[str] = (),
    ) -> None:
        """Sit down to a match with every person at this screen. Without a slot, it gets one."""
        from brick_tui.storage.saves import SaveFolder
        from brick_tui.table import Chair, Table
        from brick_tui.ui.screens.table import TableScreen

        slot = slot or SaveFolder(self.home).new(match)
        table = Table(match, slot, custom_bots=custom_bots, runner=self.runner)
        if not table.people:
            table.pause = BOTS_ONLY_PAUSE * self.tempo
        self.open_page(TableScreen(Chair(table)))
        if notices:
            self.open_page(Tell("Before you play on", "\n\n".join(notices)))

    def resume(self, save: str | Path | None = None) -> None:
        """Go on with a save, or with the latest game. Raises `SaveError`."""
        from brick_tui.storage.saves import SaveFolder

        match, slot, notices = SaveFolder(self.home).open(save)
        self.play(match, slot, notices=notices)

    def replay(self, match: "Match") -> None:
        from brick_tui.ui.screens.replay import ReplayScreen

        self.open_page(ReplayScreen(match))
