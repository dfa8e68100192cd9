"""What shared tables add to the menu, for a visitor and for a host alike."""

from functools import partial

from brick_tui.core.text import count
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.screens.arrivals import Arrivals
from brick_tui.server.screens.guest_code import GuestScreen
from brick_tui.server.screens.lobby import LobbyScreen
from brick_tui.ui.environment import MenuEntry
from brick_tui.ui.screens.menu import MenuScreen


class FriendsMenu:
    def __init__(self, arrivals: Arrivals) -> None:
        self._arrivals = arrivals
        self._app, self._visit = arrivals.app, arrivals.visit

    def entries(self) -> list[MenuEntry]:
        person, lobby = self._visit.person, self._visit.lobby
        games = [shared for shared in lobby.games_of(person) if not shared.over]
        awaiting = [shared for shared in games if shared.awaits(person)]
        note = f"You are at {count(len(games), 'table')}" if games else "Open a table, or join one"
        friends = MenuEntry("Play with friends", note, self.open_lobby)
        if len(awaiting) == 1:
            go = partial(self._arrivals.go_to, awaiting[0])
            return [MenuEntry("Your move", wording.players(awaiting[0]), go), friends]
        if awaiting:
            return [MenuEntry("Your move", f"In {len(awaiting)} games", self.open_lobby), friends]
        if person.guest_code:
            note = "Been here before? Get your games back"
            return [friends, MenuEntry("Guest code", note, self._show_guest_code)]
        return [friends]

    def open_lobby(self) -> None:
        self._app.push_screen(LobbyScreen(self._arrivals))

    def _show_guest_code(self) -> None:
        self._app.push_screen(GuestScreen(self._visit))

    def call_to_move(self, shared: SharedTable) -> None:
        """It has become their move at a table that they are not at."""
        if self._app.is_running:
            self._app.call_later(self._tell_of_move, shared)

    def _tell_of_move(self, shared: SharedTable) -> None:
        app = self._app
        if isinstance(app.screen, MenuScreen):
            app.screen.update_entries()
        app.say(wording.your_move(shared))
        if app.settings.bell:
            app.bell()
        if app.settings.bell or self._visit.in_browser:
            app.set_window_title(f"Your move - {app.title}")
