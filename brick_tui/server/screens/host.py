"""Hosting friends from one's own app, as a player at their tables."""

from contextlib import ExitStack
from itertools import cycle

from brick_tui.core.text import listing
from brick_tui.server.access import Access
from brick_tui.server.errors import HostingError
from brick_tui.server.hosting import Hosting
from brick_tui.server.people import Person
from brick_tui.server.screens.arrivals import Arrivals
from brick_tui.server.screens.friends_menu import FriendsMenu
from brick_tui.server.screens.invitation import Errand, InvitationScreen
from brick_tui.server.screens.open_table import OpenTableScreen
from brick_tui.server.server import Server
from brick_tui.ui.art.palette import SEAT_COLOURS
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.environment import MenuEntry
from brick_tui.ui.screens.dialogs import Ask, Confirm, Offer
from brick_tui.ui.screens.players.people import check_name


class Host:
    """It is the app's `hosting`, from `start` until `close`."""

    def __init__(self, app: BaseApp, hosting: Hosting, server: Server, name: str) -> None:
        self.server = server
        self.visit = server.context.host_visit(name)
        self.arrivals = Arrivals(app, self.visit)
        self.friends = FriendsMenu(self.arrivals)
        self._hosting = hosting
        self._listening = ExitStack()
        self._listening.enter_context(
            self.visit.lobby.listening(self.visit.person, self.friends.call_to_move)
        )

    @classmethod
    async def start(cls, app: BaseApp, name: str, access: Access | None) -> "Host":
        hosting = Hosting(app.home, access)
        return cls(app, hosting, await hosting.start(), name)

    def menu_entries(self) -> list[MenuEntry]:
        return self.friends.entries()[:1]  # with Invite friends, the menu has room for one more

    def before_quitting(self) -> str:
        if not (names := [person.name for person in self.server.visitors]):
            return ""
        return (
            f"{listing(names)} will be cut off. "
            "Your tables are kept, and go on when you next invite friends."
        )

    async def unsaved(self) -> str:
        return await self.server.flush()

    async def close(self) -> str:
        self.arrivals.leave_all()
        self._listening.close()
        try:
            await self._hosting.stop()
        except HostingError as error:
            return str(error)
        return ""


class HostScreen(InvitationScreen):
    def __init__(self, host: Host) -> None:
        super().__init__(host.visit)
        self._host = host

    def people(self) -> list[tuple[str, str]]:
        here = dict.fromkeys([self.visit.person, *self._host.server.visitors])
        return [(colour, one.name) for one, colour in zip(here, cycle(SEAT_COLOURS))]

    def errands(self) -> list[Errand]:
        lobby, person = self.visit.lobby, self.visit.person
        own = [shared for shared in lobby.games_of(person) if not shared.over]
        note = str(len(own) + len(lobby.listed_for(person)) or "")
        note = "your move!" if any(shared.awaits(person) for shared in own) else note
        return [
            Offer("Open a table", self._open_table),
            Offer("See the tables", self._host.friends.open_lobby, note),
            Offer("Copy the link", self.action_copy_link),
            Offer("Make a new link", self._ask_to_replace_link),
            Offer("Play as someone else", self._ask_name),
            Offer("Stop inviting", self._ask_to_stop),
        ]

    def _open_table(self) -> None:
        self.visit.lobby.check_room(self.visit.person)
        self.app.push_screen(OpenTableScreen(self._host.arrivals))

    def _ask_to_replace_link(self) -> None:
        def replace(_: bool) -> None:
            self.visit.context.links.replace_secret()
            self.show_link()
            self.say("This is the new link. The old one no longer works.")

        text = "The old link stops working. Friends get their seats back with the new one."
        self.ask(Confirm("Make a new link?", text, "New link", "Keep this one"), replace)

    def _ask_name(self) -> None:
        def rename(name: str) -> None:
            self.visit.person = Person.host(name or self.visit.person.name)

        text = "At new tables you have this name's figures and stars."
        self.ask(Ask("Who is playing?", text, self.visit.person.name, check=check_name), rename)

    async def _ask_to_stop(self) -> None:
        warning = f"{self._host.before_quitting()}\n\n{await self._host.unsaved()}".strip()
        if warning:
            self.ask(Confirm("Stop inviting?", warning, "Stop", "Go on"), self._stop)
        else:
            await self._stop(True)

    async def _stop(self, _: bool) -> None:
        problem = await self._host.close()
        self.app.hosting = None
        self.close()
        self.app.say(problem or "Nobody can come in now. The tables are kept.", bool(problem))
