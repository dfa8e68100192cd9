"""The app as a visitor has it."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from textual.app import SystemCommand
from textual.screen import Screen

from brick_tui.server.context import Visit
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.screens.arrivals import Arrivals
from brick_tui.server.screens.bricks import copy
from brick_tui.server.screens.friends_menu import FriendsMenu
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.terminal.abilities import Terminal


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
                backlog=visit.backlog,
            )
        )
        self.visit = visit
        self.arrivals = Arrivals(self, visit)
        self.friends = FriendsMenu(self.arrivals)

    def on_mount(self) -> None:
        self.arrivals.follow_link()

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
