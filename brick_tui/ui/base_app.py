"""What every screen and widget may rely on: settings, a skin, and input that comes in order."""

import asyncio
from collections.abc import Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from rich.console import Console
from textual import events
from textual.actions import ActionParseResult
from textual.app import App
from textual.binding import Binding
from textual.dom import DOMNode
from textual.driver import Driver
from textual.filter import LineFilter
from textual.geometry import Size
from textual.keys import key_to_character

from brick_tui.core.errors import BrickError
from brick_tui.core.text import clean
from brick_tui.storage.settings import Settings, SettingsFile
from brick_tui.ui.art.palette import Skin
from brick_tui.ui.environment import Environment, Hosting
from brick_tui.ui.terminal.filters import filter_for
from brick_tui.ui.terminal.input_order import InputOrder
from brick_tui.ui.terminal.layouts import Layout
from brick_tui.ui.terminal.sequences import WidthMeasured
from brick_tui.ui.textual_private import SharedStylesheet, driver_of
from brick_tui.ui.themes import theme_of

if TYPE_CHECKING:
    from brick_tui.table import UnsavedTables

SMALLEST = Size(80, 24)
MAX_PASTED_LINE = 1000
_TEMPOS = {"slow": 1.8, "normal": 1.0, "fast": 0.4, "off": 0.0}
_KEY_NAMES = {"escape": "Esc", "pageup": "PgUp", "pagedown": "PgDn", "delete": "Del"}
_AT_ONCE = {"ctrl+c": "copy_or_quit", "ctrl+q": "quit", "ctrl+z": "suspend_process"}
_KEEP_TITLE, _RESTORE_TITLE = "\x1b[22;2t", "\x1b[23;2t"


class InputGate:
    """A screen that can hold back each key and click, and has a line to answer on."""

    async def loaded(self) -> bool:
        raise NotImplementedError

    async def admit(self, event: events.Event) -> bool:
        raise NotImplementedError

    def say(self, text: str, warning: bool = False) -> None:
        raise NotImplementedError


class BaseApp(App[None]):
    TITLE = "Brick TUI"
    CSS_PATH = Path(__file__).with_name("brick.tcss")
    ESCAPE_TO_MINIMIZE = False

    def __init__(self, env: Environment, driver_class: type[Driver] | None = None) -> None:
        super().__init__(driver_class=driver_class)
        # The filter suits colours to the terminal. Rich must not judge by this process's own.
        self.console = Console(
            color_system="256",
            file=self.console.file,
            force_terminal=True,
            legacy_windows=False,
            _environ={},
        )
        self.no_color = False
        self.animation_level = "none"
        self.env = env
        self.home = env.home
        self.runner = env.runner
        self.settings_file = SettingsFile(env.home)
        self._draws_wide = False
        self.skin = self._chosen_skin()
        self.register_theme(theme := theme_of(self.skin))
        self.set_reactive(App.theme, theme.name)
        self.stylesheet = SharedStylesheet(self.get_css_variables())
        self._mark_skin()
        self.lost: list[str] = []
        """What could not be saved as a screen closed, to be told once the app has ended."""
        self.hosting: Hosting | None = None
        self.input = InputOrder(self, self._deliver)
        self._layout = Layout()
        self._delivering: events.Event | None = None
        self._window_title = ""

    @property
    def settings(self) -> Settings:
        return self.settings_file.settings

    def _chosen_skin(self) -> Skin:
        choice, terminal = self.settings_file.choice, self.env.terminal
        colours = {"auto": terminal.colours, "256": 256, "16": 16, "none": 0}[choice("colours")]
        unicode = terminal.unicode and choice("characters") != "ascii"
        return Skin(choice("theme"), colours, unicode, terminal.console, self._draws_wide)

    def on_width_measured(self, message: WidthMeasured) -> None:
        self._draws_wide = message.cells > 1
        self.apply_settings()

    def _mark_skin(self) -> None:
        self.set_class(not self.skin.pixels, "-lines", update=False)
        self.set_class(not self.skin.colours, "-mono", update=False)

    def apply_settings(self) -> None:
        if (skin := self._chosen_skin()) != self.skin:
            self.skin = skin
            self._mark_skin()
            self.register_theme(theme := theme_of(skin))
            self.theme = theme.name
            self.refresh_css(animate=False)
            for screen in self.screen_stack:
                for widget in screen.query("*"):
                    widget.refresh(layout=True)

    def save_settings(self) -> None:
        """Apply and store `settings`. Raises `BrickError` if they cannot be stored."""
        self.apply_settings()
        self.settings_file.save()

    @cached_property
    def unsaved_tables(self) -> "UnsavedTables":
        from brick_tui.table import UnsavedTables  # the menu must not wait for the engines

        return self.env.unsaved_tables or UnsavedTables()

    @property
    def tempo(self) -> float:
        """What an animation's length is multiplied by."""
        return _TEMPOS[self.settings_file.choice("speed")] if self.env.may_animate() else 0.0

    @property
    def too_small(self) -> bool:
        return self.size.width < SMALLEST.width or self.size.height < SMALLEST.height

    def get_line_filters(self) -> Sequence[LineFilter]:
        return (filter_for(self.skin),)

    def get_key_display(self, binding: Binding) -> str:
        name = key_to_character(binding.key) if "_" in binding.key else binding.key
        name = binding.key_display or _KEY_NAMES.get(binding.key) or name or binding.key
        return name if len(name) == 1 or name != binding.key else name.title()

    def set_window_title(self, title: str) -> None:
        """An empty title gives the window back its own."""
        if (driver := driver_of(self)) is None or title == self._window_title:
            return
        shown = (
            clean(title) if self.skin.unicode else clean(title).encode("ascii", "replace").decode()
        )
        if not self._window_title:
            driver.write(_KEEP_TITLE)
        driver.write(f"\x1b]2;{shown}\x07" + ("" if title else _RESTORE_TITLE))
        self._window_title = title

    def say(self, text: str, warning: bool = False) -> None:
        gates = [screen for screen in self.screen_stack if isinstance(screen, InputGate)]
        if gates:
            gates[-1].say(text, warning)

    async def run_action(
        self,
        action: "str | ActionParseResult",
        default_namespace: DOMNode | None = None,
        namespaces: Mapping[str, DOMNode] | None = None,
    ) -> bool:
        try:
            return await super().run_action(action, default_namespace, namespaces)
        except BrickError as error:
            self.say(str(error), warning=True)
            return True

    def on_load(self) -> None:
        # From Python 3.12 Textual starts each task at once, before its maker can store it.
        asyncio.get_running_loop().set_task_factory(None)

    def on_mount(self) -> None:
        self._feeding = asyncio.create_task(self.input.run())
        self._feeding.add_done_callback(self._fed)

    def _fed(self, task: "asyncio.Task[None]") -> None:
        if not task.cancelled():
            self.call_later(task.result)  # which raises what broke it, as any handler would

    @property
    def _takes_input(self) -> bool:
        return self.is_running and self.return_code is None

    def on_unmount(self) -> None:
        if hasattr(self, "_feeding"):
            self._feeding.cancel()

    def on_exit_app(self) -> None:
        self.set_window_title("")

    async def on_event(self, event: events.Event) -> None:
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if isinstance(event, events.AppBlur):
            return  # it would take the focus, and with it the footer's keys
        if is_input and not self._takes_input:
            return
        if not is_input or event is self._delivering:
            await super().on_event(event)
        elif isinstance(event, events.Key) and (action := self._at_once(event)):
            await self.run_action(action)
        elif not self.too_small:
            self.input.add(event)

    def _at_once(self, event: events.Key) -> str:
        """The action of a key that must not wait behind others."""
        return next(filter(None, map(_AT_ONCE.get, self._layout.meanings(event))), "")

    async def _deliver(self, event: events.Event) -> None:
        while self.is_running and isinstance(self.screen, InputGate) and await self.screen.loaded():
            await self.input.settle()  # what it has loaded may open another screen
        if not self._takes_input:
            return
        if isinstance(event, events.Key):
            event = self._as_meant(event)
        elif isinstance(event, events.Paste) and not hasattr(self.focused, "takes_whole_pastes"):
            event = events.Paste(clean(event.text[:MAX_PASTED_LINE]))
        screen = self.screen
        if isinstance(screen, InputGate) and not await screen.admit(event):
            return
        self._delivering = event
        self.post_message(event)
        await self.input.caught_up(self)

    def _as_meant(self, event: events.Key) -> events.Key:
        if self.focused and self.focused.check_consume_key(event.key, event.character):
            return event
        *likelier, last = self._layout.meanings(event)
        if likelier and event.key != last:
            bound = self.screen.active_bindings
            key = next((key for key in likelier if key in bound), None)
            key = key or (last if last in bound else likelier[-1])
            if key != event.key:
                return events.Key(key, key if len(key) == 1 else None)
        return event

    def action_redraw(self) -> None:
        self.screen.refresh(layout=True)

    def action_suspend_process(self) -> None:
        if (driver := driver_of(self)) and driver.can_suspend:
            from brick_tui.ui.terminal.local_driver import stop_job  # Windows cannot import it

            stop_job(self)

    async def action_copy_or_quit(self) -> None:
        if text := self.screen.get_selected_text():
            self.copy_to_clipboard(text)
            self.screen.clear_selection()
            self.say("Copied.")
        else:
            await self.action_quit()
