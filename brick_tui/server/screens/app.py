"""The app as a visitor has it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual.app import SystemCommand
from textual.screen import Screen

from brick_tui.core.background import in_thread
from brick_tui.server.context import Visit
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.screens.arrivals import Arrivals
from brick_tui.server.screens.bricks import copy
from brick_tui.server.screens.friends_menu import FriendsMenu
from brick_tui.storage.saves import SaveFolder
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.table import TableScreen
from brick_tui.ui.terminal.abilities import Terminal

OWN_GAME = "own"  # in place of a table's code


class VisitorApp(BrickApp):
    def __init__(self, visit: Visit, terminal: Terminal) -> None:
        super().__init__(
            Environment(
                visit.home,
                terminal,
                visit.runner,
                visit.person.name,
                menu_entries=lambda app: app.friends.entries(),
                share_stage=lambda app, stage, name: app.arrivals.share_stage(stage, name),
                may_animate=visit.context.upkeep.may_animate,
                unsaved_tables=visit.unsaved_tables,
            )
        )
        self.visit = visit
        self._is_playing = False
        self.arrivals = Arrivals(self, visit)
        self.friends = FriendsMenu(self.arrivals)

    def on_mount(self) -> None:
        self.screen_change_signal.subscribe(self, self._note_own_game)
        if self.visit.wanted_table == OWN_GAME:
            self.visit.wanted_table = ""
            self.arrivals.load(self._resume)
        self.arrivals.follow_link()

    async def _resume(self) -> None:
        await self.unsaved_tables.flush()
        match, slot, notices = await in_thread(SaveFolder(self.home).open)
        self.post_message(navigation.Play(match, slot, notices=notices))

    def _note_own_game(self, _screen: object) -> None:
        """So that a tablet which has slept comes back to it, as it would to a shared table."""
        tables = [screen for screen in self.screen_stack if isinstance(screen, TableScreen)]
        is_playing = any(
            one.chair.alone and one.table.autosave.slot and not one.match.outcome for one in tables
        )
        if is_playing != self._is_playing and self.is_running:
            self._is_playing = is_playing
            self.visit.note_table(OWN_GAME * is_playing)

    def on_unmount(self) -> None:
        self.arrivals.leave_all()

    def call_to_move(self, shared: SharedTable) -> None:
        self.friends.call_to_move(shared)

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        yield from super().get_system_commands(screen)
        for code in (attendance.shared.code for attendance in self.arrivals.attending):
            note = "With this code, friends can watch"
            yield SystemCommand(f"Copy {code}", note, partial(copy, self, code))

    def action_suspend_process(self) -> None:
        if not self.visit.in_browser:
            self.say("Only ssh itself can be suspended: type Enter, ~ and Ctrl+Z.")
