"""A table that several connections share. Its game is in memory only while someone is there."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from brick_tui.core.background import Runner, in_thread
from brick_tui.core.errors import SaveError
from brick_tui.core.players import Player, seat_players
from brick_tui.match import Match
from brick_tui.server.errors import Refused
from brick_tui.server.lobby.table_file import Seat, Standing, TableFile, write_table_file
from brick_tui.server.people import Person
from brick_tui.storage.home import Home
from brick_tui.storage.saves import Opened, SaveFolder
from brick_tui.table import Allowed, Changed, Moved, Notice, Rewound, Table, Update
from brick_tui.table.autosave import Slot

OPEN_SEAT = "Open seat"

log = logging.getLogger(__name__)


def saves_in(folder: Path) -> SaveFolder:
    return SaveFolder(Home(folder, confined=True))


def _open_save(folder: Path) -> Opened:
    """The newest, since a game goes on in a new file if its own was damaged."""
    saves = saves_in(folder)
    if not (entries := saves.entries()):
        raise SaveError("Its save is missing.")
    return saves.open(entries[0].path)


class SharedTable:
    def __init__(
        self, folder: Path, file: TableFile, runner: Runner, home_of: Callable[[str], Home]
    ) -> None:
        self.folder = folder
        self.code = folder.name
        self.file = file
        self.rematch: SharedTable | None = None
        self.played = file.played
        self.standing = file.standing
        """Unknown only if the save does not open."""
        self.table: Table | None = None
        self.present: Counter[str] = Counter()
        self.notices: list[str] = []
        """What opening the save had to say, such as that its backup was used."""
        self._runner = runner
        self._home_of = home_of
        self._disk = asyncio.Lock()

    @property
    def free_seats(self) -> list[int]:
        return [number for number, seat in enumerate(self.file.seats) if seat.free]

    @property
    def started(self) -> bool:
        return not self.free_seats

    @property
    def over(self) -> bool:
        return bool(self.standing and self.standing.verdict)

    def seats_of(self, person_id: str) -> list[int]:
        return [number for number, seat in enumerate(self.file.seats) if seat.owner == person_id]

    def awaits(self, person: Person) -> bool:
        standing = self.standing
        return self.started and standing is not None and standing.turn in self.seats_of(person.id)

    def mark_away(self) -> None:
        if self.table is None:
            return
        seats = enumerate(self.file.seats)
        away = {number for number, seat in seats if seat.owner and seat.owner not in self.present}
        self.table.mark_away(away)

    def lay(self, match: Match, slot: Slot) -> None:
        options = self.file.options
        allowed = Allowed(options.hints, options.undo)
        self.table = Table(match, slot, runner=self._runner, allowed=allowed)
        self.table.watch(self._note)
        self.reseat(self.file.seats)

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Change who sits where. Follow it with `commit`."""
        assert self.table is not None
        match = self.table.match
        named = seat_players(Player(seat.name or OPEN_SEAT, seat.bot) for seat in seats)
        match.players = tuple(
            replace(new, figures=old.figures) for new, old in zip(named, match.players, strict=True)
        )
        seats = [
            seat if seat.free else seat.model_copy(update={"name": player.name})
            for seat, player in zip(seats, named, strict=True)
        ]
        owners = [seat.owner for seat in seats if seat.owner]
        opener = self.file.opener if self.file.opener in owners or not owners else owners[0]
        self.file = self.file.model_copy(update={"seats": tuple(seats), "opener": opener})
        self.standing = Standing.of(match)
        self.mark_away()

    def _note(self, update: Update) -> None:
        if self.table is not None and isinstance(update, Moved | Rewound):
            self.standing = Standing.of(self.table.match)
            self.played = time.time()

    async def commit(self) -> None:
        """Store the seats, and start the game if they are full."""
        async with self._disk:
            await self._commit()

    async def _commit(self) -> None:
        if (table := self.table) is None:
            return
        table.autosave.begin()
        await table.autosave.finished()
        await self._write(standing=None)
        if self.started:
            table.resume()
        table.tell(Changed())

    async def load(self) -> None:
        async with self._disk:
            if self.table is not None:
                return
            try:
                match, slot, notices = await in_thread(partial(_open_save, self.folder))
            except SaveError as error:
                log.warning("Table %s does not open: %s", self.code, error)
                raise Refused("That game's save does not open. Ask the host to look.") from None
            if len(match.players) != len(self.file.seats):
                slot.close()
                raise Refused("That game's save belongs to another table. Ask the host to look.")
            for notice in notices:
                log.warning("Table %s: %s", self.code, notice)
            self.notices = notices
            self.lay(match, slot)
            await self._commit()

    async def tidy(self) -> None:
        """Put the game away if nobody is here, once its bots have moved."""
        if self.table is not None:
            await self.table.settled()
        async with self._disk:
            await self._hand_out()
            # After a failed save, memory holds the only copy.
            if self.table is not None and not self.present and not self.table.autosave.problem:
                await self._unload(self.table)

    async def close(self) -> None:
        async with self._disk:
            await self._hand_out()
            if self.table is not None:
                await self._unload(self.table)

    async def _unload(self, table: Table) -> None:
        await table.close()
        self.table = None
        await self._write(standing=None if table.autosave.problem else self.standing)

    async def _hand_out(self) -> None:
        """Give each player a copy of the finished game, to replay and review."""
        if self.table is None or not self.over or self.file.handed_out:
            return
        match = self.table.match
        for owner in {seat.owner for seat in self.file.seats if seat.owner}:
            slot = SaveFolder(self._home_of(owner)).new(match)
            try:
                await in_thread(slot.prepare(match))
            except SaveError as error:
                log.warning("Table %s was not copied for %s: %s", self.code, owner, error)
            finally:
                slot.close()
        await self._write(handed_out=True)

    async def _write(self, **changes: object) -> None:
        self.file = self.file.model_copy(update={"played": self.played, **changes})
        try:
            await in_thread(partial(write_table_file, self.folder, self.file))
        except SaveError as error:
            log.warning("Table %s: %s", self.code, error)
            if self.table is not None:
                self.table.tell(Notice(str(error), warning=True))
