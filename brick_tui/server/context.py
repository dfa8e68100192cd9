"""What all the visitors of one server share, and what each of them has of it."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

from brick_tui.core.background import Runner
from brick_tui.core.text import quote
from brick_tui.server.codes import TABLE_CODE_LENGTH, is_guest_code, read_code
from brick_tui.server.errors import Refused
from brick_tui.server.jobs.pools import Workers
from brick_tui.server.limits import Limits
from brick_tui.server.lobby.attendance import Attendance
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.lobby.tables import Lobby
from brick_tui.server.people import Person
from brick_tui.server.ssh.access import Access, Admission
from brick_tui.server.upkeep import Upkeep
from brick_tui.storage.home import Home


def server_folder(home: Home) -> Path:
    return home.root / "server"


class ServerContext:
    def __init__(self, home: Home, access: Access, limits: Limits) -> None:
        self.access = access
        self.limits = limits
        self.admission = Admission(limits)
        self.workers = Workers(limits)
        self.upkeep = Upkeep()
        self.starting = asyncio.Lock()
        """Apps start one at a time, so that a crowd at the door does not hold up the tables."""
        self._host = home
        self._homes = server_folder(home) / "players"
        tables = server_folder(home) / "tables"
        self.lobby = Lobby(tables, limits, self.workers.runner, self.home_of)

    def home_of(self, person_id: str) -> Home:
        """A player's private home, which is made only when there is something to keep in it."""
        return Home(self._homes / person_id, confined=True, house_rulesets=self._host.rulesets)

    def knows(self, person: Person) -> bool:
        return self.lobby.has_seat(person.id) or self.home_of(person.id).root.is_dir()

    def check_room(self, person: Person) -> None:
        if self.knows(person) or not self._homes.is_dir():
            return
        if sum(1 for _ in self._homes.iterdir()) >= self.limits.players:
            raise Refused("This server has no room for new players. Ask its host to make some.")

    def returning_guest(self, name: str, code: str, origin: str) -> Person:
        self.admission.check_guessing(origin)
        guest = Person.guest(name, code)
        if not is_guest_code(read_code(code)) or not self.knows(guest):
            self.admission.guessed_wrong(origin)
            raise Refused("No games are kept under that guest code. Check it, and try again.")
        return guest


@dataclass
class Visit:
    context: ServerContext
    person: Person
    origin: str
    has_seen_code: bool = False

    @property
    def lobby(self) -> Lobby:
        return self.context.lobby

    @property
    def home(self) -> Home:
        return self.context.home_of(self.person.id)

    @property
    def runner(self) -> Runner:
        return self.context.workers.runner(self.person.id)

    def find(self, code: str) -> SharedTable:
        if len(read_code(code)) != TABLE_CODE_LENGTH:
            raise Refused(f"A table's code has {TABLE_CODE_LENGTH} letters and digits, like K7MQ2.")
        self.context.admission.check_guessing(self.origin)
        if shared := self.lobby.find(code):
            return shared
        self.context.admission.guessed_wrong(self.origin)
        raise Refused(f"No table has the code {quote(code)}. Check it with whoever invited you.")

    async def go_to(self, shared: SharedTable, sit: bool = False) -> Attendance:
        attendance = Attendance(self.lobby, shared, self.person)
        await attendance.arrive(sit)
        return attendance

    def return_as_guest(self, code: str) -> None:
        if not self.context.access.guests:
            raise Refused("This server does not let guests in.")
        self.person = self.context.returning_guest(self.person.name, code, self.origin)
        self.has_seen_code = True
