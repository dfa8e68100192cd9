"""What all the visitors of one server share, and what each of them has of it."""

import asyncio
from dataclasses import dataclass, field
from pathlib import Path
from weakref import WeakValueDictionary

from brick_tui.core.background import Runner, in_thread
from brick_tui.core.errors import SaveError
from brick_tui.core.text import quote
from brick_tui.server.access import LOOPBACK, Access
from brick_tui.server.codes import TABLE_CODE_LENGTH, is_guest_code, read_code
from brick_tui.server.errors import Refused
from brick_tui.server.jobs import Workers
from brick_tui.server.limits import Limits
from brick_tui.server.links import Links
from brick_tui.server.lobby.attendance import Attendance
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.lobby.tables import Lobby
from brick_tui.server.people import HOST_ID, Person
from brick_tui.server.upkeep import Upkeep
from brick_tui.server.visit.admission import Admission
from brick_tui.server.visit.session import Session
from brick_tui.server.visit.start_queue import StartQueue
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.table import UnsavedTables
from brick_tui.table.autosave import RETRY_SECONDS


def server_folder(home: Home) -> Path:
    return home.root / "server"


class ServerContext:
    def __init__(self, home: Home, access: Access, limits: Limits) -> None:
        self.access = access
        self.limits = limits
        self.admission = Admission(limits)
        self.workers = Workers(limits)
        self.upkeep = Upkeep()
        self.starts = StartQueue()
        self.links = Links(access, server_folder(home) / "secret")
        self._unsaved_tables: WeakValueDictionary[str, UnsavedTables] = WeakValueDictionary()
        self._unsaved_homes: set[str] = set()
        self._host = home
        self._homes = server_folder(home) / "players"
        tables = server_folder(home) / "tables"
        self.lobby = Lobby(tables, limits, self.workers.runner, self.home_of)

    def home_of(self, person_id: str) -> Home:
        """A player's private home, which is made only when there is something to keep in it."""
        if person_id == HOST_ID:
            return self._host
        return Home(self._homes / person_id, confined=True, house_rulesets=self._host.rulesets)

    def host_visit(self, name: str) -> "Visit":
        """For whoever hosts from their own app, and plays as themselves."""
        return Visit(self, Person.host(name), LOOPBACK)

    def knows(self, person: Person) -> bool:
        return self.lobby.has_seat(person.id) or self.home_of(person.id).root.is_dir()

    def check_room(self, person: Person) -> None:
        if self.knows(person) or not self._homes.is_dir():
            return
        if sum(1 for _ in self._homes.iterdir()) >= self.limits.players:
            raise Refused("This server has no room for new players. Ask its host to make some.")

    def returning_guest(self, name: str, code: str) -> Person:
        """A guest's code is too long to guess, so wrong ones are not counted."""
        guest = Person.guest(name, code)
        if not is_guest_code(read_code(code)) or not self.knows(guest):
            raise Refused("No games are kept under that guest code. Check it, and try again.")
        return guest

    def unsaved_tables_of(self, person: Person) -> UnsavedTables:
        return self._unsaved_tables.setdefault(person.id, UnsavedTables())

    async def flush(self, person: Person) -> str:
        """Why something of theirs is not on disk, after trying once more, or "" if all is."""
        problems = [await self._flush_home(person.id), await self.lobby.flush(person)]
        return next(filter(None, problems), "")

    async def flush_homes(self) -> dict[str, str]:
        """The players whose own games or progress cannot be saved, each with the reason."""
        owners = {*self._unsaved_tables, *self._unsaved_homes}
        return {owner: problem for owner in owners if (problem := await self._flush_home(owner))}

    async def retry_homes(self) -> None:
        """A game retries its own save, but a player's stars and figures may outlast their app."""
        while True:
            await asyncio.sleep(RETRY_SECONDS)
            for owner in tuple(self._unsaved_homes):
                await self._flush_home(owner)

    async def _flush_home(self, owner: str) -> str:
        unsaved_tables = self._unsaved_tables.get(owner)
        problem = "" if unsaved_tables is None else await unsaved_tables.flush()
        try:
            await in_thread(Players(self.home_of(owner)).save)
        except SaveError as error:
            self._unsaved_homes.add(owner)
            return problem or str(error)
        self._unsaved_homes.discard(owner)
        return problem


@dataclass
class Visit:
    context: ServerContext
    person: Person
    origin: str
    session: Session | None = None
    wanted_table: str = ""
    """The code of the table that their link leads to, or that they were at before a reload."""
    wants_seat: bool = True
    """Whether to take a free seat there. One who has only been watching does not."""
    has_seen_code: bool = False
    lost: list[str] = field(default_factory=list)
    """Why each thing that their screens could not save was not."""

    @property
    def lobby(self) -> Lobby:
        return self.context.lobby

    @property
    def home(self) -> Home:
        return self.context.home_of(self.person.id)

    @property
    def runner(self) -> Runner:
        return self.context.workers.runner(self.person.id)

    @property
    def unsaved_tables(self) -> UnsavedTables:
        return self.context.unsaved_tables_of(self.person)

    @property
    def in_browser(self) -> bool:
        return self.session is not None and self.session.in_browser

    def note_table(self, code: str) -> None:
        if self.session is not None and not self.session.ended.is_set():
            shared = self.lobby.find(code)
            self.session.note_table(code, not shared or bool(shared.seats_of(self.person.id)))

    def link(self, code: str = "") -> str:
        """The link to send, or "". A listed key lets in its holder, and not their friends."""
        if self.context.access.authorized_keys and not self.in_browser:
            return ""
        return self.context.links.link(code)

    def find(self, code: str) -> SharedTable:
        if len(read_code(code)) != TABLE_CODE_LENGTH:
            raise Refused(f"A table's code has {TABLE_CODE_LENGTH} letters and digits, like K7MQ2.")
        shared = self.lobby.find(code)
        if shared and (shared.file.options.listed or shared.seats_of(self.person.id)):
            return shared  # no secret, so a neighbour's wrong codes are no bar
        self.context.admission.check_guessing(self.origin, self.person.id)
        if shared:
            return shared
        self.context.admission.guessed_wrong(self.origin, self.person.id)
        raise Refused(f"No table has the code {quote(code)}. Check it with whoever invited you.")

    async def go_to(self, shared: SharedTable, sit: bool = False) -> Attendance:
        attendance = Attendance(self.lobby, shared, self.person)
        await attendance.arrive(sit)
        return attendance

    def return_as_guest(self, code: str) -> None:
        if not self.context.access.guests:
            raise Refused("This server does not let guests in.")
        self.person = self.context.returning_guest(self.person.name, code)
        self.has_seen_code = True
