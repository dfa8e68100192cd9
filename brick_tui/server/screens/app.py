"""The app as a visitor has it, and the way from the lobby to a shared table."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual import on
from textual.app import SystemCommand
from textual.screen import Screen

from brick_tui.core.text import count
from brick_tui.server.context import Visit
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.attendance import Attendance
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.screens import navigation
from brick_tui.server.screens.code_bricks import copy_code
from brick_tui.server.screens.guests import GuestScreen
from brick_tui.server.screens.lobby import LobbyScreen
from brick_tui.server.screens.open_table import OpenTableScreen
from brick_tui.server.screens.stylesheet import SharedStylesheet
from brick_tui.server.screens.waiting import WaitingScreen
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment, MenuEntry
from brick_tui.ui.screens.dialogs import Tell
from brick_tui.ui.screens.menu import MenuScreen
from brick_tui.ui.screens.table import TableScreen
from brick_tui.ui.terminal.abilities import Terminal


class VisitorApp(BrickApp):
    def __init__(self, visit: Visit, terminal: Terminal) -> None:
        super().__init__(
            Environment(
                visit.home,
                terminal,
                visit.runner,
                visit.person.name,
                VisitorApp._menu_entries,
                visit.context.upkeep.may_animate,
                visit.backlog,
            )
        )
        self.visit = visit
        self.stylesheet = SharedStylesheet(self.get_css_variables())

    def _menu_entries(self) -> list[MenuEntry]:
        person = self.visit.person
        games = [shared for shared in self.visit.lobby.games_of(person) if not shared.over]
        awaiting = [shared for shared in games if shared.awaits(person)]
        note = f"You are at {count(len(games), 'table')}" if games else "Open a table, or join one"
        friends = MenuEntry("Play with friends", note, self._open_lobby)
        if len(awaiting) == 1:
            go = partial(self._go_to, awaiting[0])
            return [MenuEntry("Your move", wording.players(awaiting[0]), go), friends]
        if awaiting:
            return [MenuEntry("Your move", f"In {len(awaiting)} games", self._open_lobby), friends]
        if person.guest_code:
            note = "Been here before? Get your games back"
            return [friends, MenuEntry("Guest code", note, self._show_guest_code)]
        return [friends]

    def call_to_move(self, shared: SharedTable) -> None:
        """It has become their move at a table that they are not at."""
        if self.is_running:
            self.call_later(self._tell_of_move, shared)

    def _tell_of_move(self, shared: SharedTable) -> None:
        if isinstance(self.screen, MenuScreen):
            self.screen.update_entries()
        self.say(wording.your_move(shared))
        if self.settings.bell:
            self.bell()
            self.set_window_title(f"Your move - {self.title}")

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        yield from super().get_system_commands(screen)
        for shared in self.visit.lobby.tables.values():
            if self.visit.person.id in shared.present and shared.started:
                copy = partial(copy_code, self, shared.code)
                yield SystemCommand(
                    f"Copy {shared.code}", "With this code, friends can watch", copy
                )

    def action_suspend_process(self) -> None:
        self.say("Only ssh itself can be suspended: type Enter, ~ and Ctrl+Z.")

    def _open_lobby(self) -> None:
        self.push_screen(LobbyScreen(self.visit))

    @on(navigation.ShowGuestCode)
    def _show_guest_code(self) -> None:
        self.push_screen(GuestScreen(self.visit))

    @on(navigation.OpenTable)
    def _set_up_table(self) -> None:
        self.push_screen(OpenTableScreen(self.visit))

    async def _go_to(self, shared: SharedTable) -> None:
        self.post_message(navigation.Attend(await self.visit.go_to(shared)))

    @on(navigation.Attend)
    def _attend(self, message: navigation.Attend) -> None:
        """The screen that this opens leaves the table when it closes."""
        attendance, shared = message.attendance, message.attendance.shared
        if shared.started:
            rematch = partial(self._rematch, attendance) if attendance.seats else None
            note = f"table {shared.code}"
            self.push_screen(TableScreen(attendance.chair, attendance.leave, rematch, note))
        else:
            self.push_screen(WaitingScreen(attendance))
        if notices := attendance.notices:
            self.push_screen(Tell("Before you play on", "\n\n".join(notices)))
        if attendance.seats and self.visit.person.guest_code and not self.visit.has_seen_code:
            self.push_screen(GuestScreen(self.visit, may_swap=False))

    async def _rematch(self, attendance: Attendance) -> None:
        again = await attendance.rematch()
        for screen in self.screen_stack:
            if isinstance(screen, TableScreen) and screen.table is attendance.table:
                screen.close()
        self.post_message(navigation.Attend(again))
