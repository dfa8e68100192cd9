"""A table that several connections share. Its game is in memory only while someone is there."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from brick_tui.adventure import Adventure, Adventures, Stage
from brick_tui.core.background import Runner, in_thread
from brick_tui.core.errors import SaveError
from brick_tui.core.players import Player, seat_players
from brick_tui.core.rivals import RIVALS
from brick_tui.core.text import fold
from brick_tui.match import Match
from brick_tui.server.errors import Refused
from brick_tui.server.lobby.copies import Copies
from brick_tui.server.lobby.listing import differences_of, title_of
from brick_tui.server.lobby.table_file import Seat, Standing, TableFile, write_table_file
from brick_tui.server.lobby.table_slot import TableSlot, open_save
from brick_tui.server.people import GUEST, KEY, Person
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.table import Allowed, Changed, Moved, Notice, Rewound, Table, Update
from brick_tui.table.autosave import Slot
from brick_tui.table.clock import MoveClock

OPEN_SEAT = "Open seat"
UNWATCHED_SECONDS = 30  # for which bots play on at an empty table, if no person's turn comes

log = logging.getLogger(__name__)


class SharedTable:
    def __init__(
        self,
        folder: Path,
        file: TableFile,
        runner: Runner,
        home_of: Callable[[str], Home],
        call_player: Callable[[str, "SharedTable"], None],
    ) -> None:
        self.folder = folder
        self.code = folder.name
        self.file = file
        self.rematch: SharedTable | None = None
        self.played = file.played
        self.standing = file.standing
        """Unknown only if the save does not open."""
        self.table: Table | None = None
        self.stage: tuple[Adventure, Stage] | None = None
        """What the game is a stage of, once it has been in memory."""
        self.present: Counter[str] = Counter()
        self.notices: list[str] = []
        """What opening the save had to say, such as that its backup was used."""
        self.copies = Copies(home_of)
        self._runner = runner
        self._home_of = home_of
        self._call_player = call_player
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

    @property
    def in_play(self) -> bool:
        return self.started and not self.over

    @property
    def owed_copies(self) -> set[str]:
        """The players of a finished game who do not have it among their own saves yet."""
        if not self.over or self.file.handed_out:
            return set()
        return {seat.owner for seat in self.file.seats if seat.owner} - set(self.file.copied)

    @property
    def time_left(self) -> float | None:
        """As `Table.time_left`, whether or not the game is in memory."""
        if self.table is not None:
            return self.table.time_left
        if self.standing is None or self.over or not self.file.seats[self.standing.turn].owner:
            return None
        return MoveClock(self.file.options.time_limit, self.file.waiting_since).left

    def seats_of(self, person_id: str) -> list[int]:
        return [number for number, seat in enumerate(self.file.seats) if seat.owner == person_id]

    def awaits(self, person: Person) -> bool:
        standing = self.standing
        return self.started and standing is not None and standing.turn in self.seats_of(person.id)

    def namesake_of(self, person: Person) -> Seat | None:
        """A guest's seat that may be this person's own, if they have come without their code."""
        if self.over or self.seats_of(person.id) or not person.id.startswith((GUEST, KEY)):
            return None
        guests = (seat for seat in self.file.seats if seat.owner.startswith(GUEST))
        return next((seat for seat in guests if fold(seat.name) == fold(person.name)), None)

    def mark_away(self) -> None:
        if self.table is not None:
            seats = enumerate(self.file.seats)
            self.table.mark_away(
                {number for number, seat in seats if seat.owner and seat.owner not in self.present}
            )

    def set_out(self, match: Match, save: Slot, is_new: bool = False) -> None:
        """Put the game in memory. Follow it with `commit`."""
        file, options = self.file, self.file.options
        self.table = table = Table(
            match,
            TableSlot(self.folder, save, self._bring_file_up_to_date, is_new),
            runner=self._runner,
            allowed=Allowed(options.hints, options.undo),
            clock=MoveClock(options.time_limit, file.waiting_since),
        )
        table.handed_over, table.agreed = set(file.handed_over), set(file.agreed)
        table.watch(self._note)
        self.reseat(file.seats)

    def reseat(self, seats: Sequence[Seat]) -> None:
        """Change who sits where. Follow it with `commit`."""
        assert self.table is not None
        match = self.table.match
        match.players = seat_players(map(self._player, seats, match.players))
        seats = [
            seat if seat.free else seat.model_copy(update={"name": one.name, "colour": one.colour})
            for seat, one in zip(seats, match.players, strict=True)
        ]
        owners = [seat.owner for seat in seats if seat.owner]
        opener = self.file.opener if self.file.opener in owners or not owners else owners[0]
        self._change(seats=tuple(seats), opener=opener)
        self.standing = Standing.of(match)
        self.mark_away()

    def _player(self, seat: Seat, before: Player) -> Player:
        """Someone who sits down brings the colour and figures that their own home keeps."""
        looks = RIVALS[seat.rival].player if seat.rival in RIVALS else Player("")
        player = replace(looks, name=seat.name or OPEN_SEAT, bot=seat.bot, rival=seat.rival)
        if player.name == before.name and not seat.free:
            return replace(before, bot=seat.bot, rival=seat.rival)
        return Players(self._home_of(seat.owner)).dressed([player])[0] if seat.owner else player

    def _note(self, update: Update) -> None:
        if self.table is not None and isinstance(update, Moved | Rewound):
            before, self.standing = self.standing, Standing.of(self.table.match)
            self.played = time.time()
            if before is None or before.turn != self.standing.turn:
                self.call_to_move()
        elif isinstance(update, Notice) and update.warning:
            log.warning("Table %s: %s", self.code, update.text)

    def call_to_move(self) -> None:
        """Tell whoever is to move, if they are elsewhere while others wait here."""
        if self.in_play and self.standing is not None and self.present:
            owner = self.file.seats[self.standing.turn].owner
            if owner and owner not in self.present:
                self._call_player(owner, self)

    def _change(self, **changes: object) -> None:
        self.file = self.file.model_copy(update=changes)

    def _bring_file_up_to_date(self) -> TableFile:
        if (table := self.table) is not None:
            self._change(
                played=self.played,
                standing=None,
                waiting_since=table.clock.since,
                handed_over=tuple(sorted(table.handed_over)),
                agreed=tuple(sorted(table.agreed)),
            )
        return self.file

    async def commit(self) -> None:
        """Store the seats, and start the game if they are full."""
        async with self._disk:
            await self._commit()

    async def _commit(self) -> None:
        if (table := self.table) is None:
            return
        if self.file.differences is None:
            differences = await in_thread(partial(differences_of, table.match))
            self._change(title=title_of(table.match), differences=differences)
        if table.match.adventure and self.stage is None:
            self.stage = await in_thread(partial(self._find_stage, table.match))
        if self.started:
            table.resume()
        table.autosave.begin()
        await table.autosave.finished()
        table.tell(Changed())

    def _find_stage(self, match: Match) -> tuple[Adventure, Stage] | None:
        """An adventure of someone's own is only in their home."""
        owners = filter(None, [self.file.opener, *(seat.owner for seat in self.file.seats)])
        found = (Adventures(self._home_of(owner)).stage_of(match) for owner in owners)
        return next(filter(None, found), None)

    async def load(self) -> None:
        async with self._disk:
            if self.table is not None:
                return
            try:
                match, save, notices = await in_thread(partial(open_save, self.folder))
            except SaveError as error:
                log.warning("Table %s does not open: %s", self.code, error)
                raise Refused("That game's save does not open. Ask the host to look.") from None
            if len(match.players) != len(self.file.seats):
                save.close()
                raise Refused("That game's save belongs to another table. Ask the host to look.")
            for notice in notices:
                log.warning("Table %s: %s", self.code, notice)
            self.notices = notices
            self.set_out(match, save)
            await self._commit()

    async def tidy(self) -> None:
        """Hand out a finished game, and put the game away if nobody is here and it is saved."""
        if self.table is not None and not self.present:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.table.settled(), UNWATCHED_SECONDS)
        async with self._disk:
            if (table := self.table) is not None:
                await self._hand_out(table)
                # After a failed save, memory holds the only copy.
                if not await table.autosave.flush() and not self.present:
                    await self._put_away(table)

    async def close(self) -> str:
        """Why the table is not on disk, or "" if all of it is."""
        async with self._disk:
            if (table := self.table) is None:
                return ""
            await self._hand_out(table)
            return await self._put_away(table)

    async def discard(self) -> None:
        """Close for good, so that no late write brings the folder back."""
        async with self._disk:
            if (table := self.table) is not None:
                await table.close()
                await table.autosave.give_up()
                self.table = None

    async def _put_away(self, table: Table) -> str:
        problem = await table.close()
        self._bring_file_up_to_date()
        self.table = None
        if not problem:
            self._change(standing=self.standing)
            with suppress(SaveError):  # it only spares the next start from opening the save
                await in_thread(partial(write_table_file, self.folder, self.file))
        return problem

    async def _hand_out(self, table: Table) -> None:
        if not (owed := self.owed_copies):
            return
        seats = {owner: self.seats_of(owner) for owner in owed}
        given = await self.copies.give(table.match, seats, self.stage)
        if given:
            self._change(copied=(*self.file.copied, *sorted(given)), handed_out=given == owed)
            table.autosave.begin()
