"""One connection's stay at a shared table, from arriving to leaving."""

import time
from collections import Counter

from brick_tui.adventure import Stage
from brick_tui.server.errors import Refused
from brick_tui.server.lobby.seats import bot_seat, own_seat
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.lobby.table_file import Seat
from brick_tui.server.lobby.tables import Lobby
from brick_tui.server.people import Person
from brick_tui.table import Chair, Notice, Table


class Attendance:
    table: Table
    """Set by `arrive`."""

    def __init__(self, lobby: Lobby, shared: SharedTable, person: Person) -> None:
        self.shared = shared
        self.person = person
        self._lobby = lobby
        self._here = False

    @property
    def seats(self) -> list[int]:
        return self.shared.seats_of(self.person.id)

    @property
    def notices(self) -> list[str]:
        """What someone who arrives should be told."""
        notices = [*self.shared.notices, self.table.autosave.problem]
        if problem := self.shared.copies.problems.get(self.person.id):
            notices.append(f"Your own copy of this game is not complete yet. {problem}")
        return list(filter(None, notices))

    @property
    def is_opener(self) -> bool:
        return bool(self.seats) and self.shared.file.opener == self.person.id

    @property
    def chair(self) -> Chair:
        seats = self.seats
        # The mark keeps a watcher from chatting under a player's name.
        name = self.shared.file.seats[seats[0]].name if seats else f"{self.person.name} (watching)"
        return Chair(self.table, seats, name)

    async def arrive(self, sit: bool = False) -> None:
        """With `sit`, someone without a seat takes the first free one, if there is one."""
        shared = self.shared
        if self._lobby.find(shared.code) is not shared:
            raise Refused("That table has closed.")
        self._here = True
        shared.present[self.person.id] += 1
        try:
            await self._lobby.chore(shared.load())
            if shared.table is None:
                raise Refused("That table has closed.")
            self.table = shared.table
            shared.mark_away()
            await self.chair.come_back()
            if sit and shared.free_seats and not self.seats:
                await self.sit()
        except BaseException:
            self.leave()
            raise

    def leave(self) -> None:
        """Any seat stays theirs."""
        if self._here:
            self._here = False
            self.shared.present -= Counter([self.person.id])
            self.shared.mark_away()
            self._lobby.tidy(self.shared)

    async def sit(self, seat: int | None = None, name: str = "") -> None:
        """Take that seat, or the first that is free. A second seat shares the keyboard."""
        if not self.seats:
            self._lobby.check_room(self.person)
        await self._fill(seat, own_seat(self.person, name))

    async def add_bot(self, name: str, seat: int | None = None) -> None:
        if not self.is_opener:
            raise Refused("Only whoever opened the table can add a bot.")
        await self._fill(seat, bot_seat(name))

    async def stand(self) -> None:
        if not self.seats:
            raise Refused("You have no seat at this table.")
        if self.shared.started:
            raise Refused("The game has begun. Resign, if you want to leave it for good.")
        await self._reseat(dict.fromkeys(self.seats, Seat()))

    async def _fill(self, number: int | None, seat: Seat) -> None:
        free = self.shared.free_seats
        if not free:
            raise Refused("Every seat is taken, but you can watch.")
        if number is not None and number not in free:
            raise Refused(f"Seat {number + 1} is not free.")
        await self._reseat({free[0] if number is None else number: seat})

    async def _reseat(self, changes: dict[int, Seat]) -> None:
        shared = self.shared
        shared.played = time.time()
        shared.reseat([changes.get(number, seat) for number, seat in enumerate(shared.file.seats)])
        await self._lobby.chore(shared.commit())
        shared.call_to_move()

    async def rematch(self, stage: Stage | None = None) -> "Attendance":
        """The same people again, or at another stage. Each of the others joins by asking too."""
        shared = self.shared
        if not self.seats or not shared.over:
            raise Refused("Only the players of a finished game can ask for a rematch.")
        if shared.rematch is None or self._lobby.find(shared.rematch.code) is None:
            shared.rematch = self._open_again(stage)
            offer = f"to play {stage.name}" if stage else "a rematch"
            self.table.tell(Notice(f"{self.chair.name} offers {offer}."))
        again = Attendance(self._lobby, shared.rematch, self.person)
        await again.arrive()
        try:
            for seat in self.seats:
                if seat in again.shared.free_seats:
                    await again.sit(seat, shared.file.seats[seat].name)
        except BaseException:
            again.leave()
            raise
        return again

    def _open_again(self, stage: Stage | None) -> SharedTable:
        shared, match = self.shared, self.table.match
        seats = [
            seat if seat.bot or number in self.seats else Seat()
            for number, seat in enumerate(shared.file.seats)
        ]
        if shared.stage is not None:
            return self._lobby.open_stage(
                self.person, stage or shared.stage[1], seats, listed=False
            )
        options = shared.file.options.model_copy(update={"listed": False})
        first = (match.engine.first + 1) % len(seats)
        return self._lobby.open(
            self.person, match.rules, seats, options, first, match.engine.clockwise
        )
