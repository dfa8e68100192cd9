"""All the shared tables: opening them, finding them and clearing them away."""

import asyncio
import logging
import shutil
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import Context
from functools import partial
from pathlib import Path
from typing import Any

from brick_tui.adventure import Stage
from brick_tui.core.background import Runner, in_thread
from brick_tui.core.errors import SaveError
from brick_tui.core.players import Player
from brick_tui.core.rules import Rules
from brick_tui.core.text import count
from brick_tui.match import Match
from brick_tui.server.codes import TABLE_CODE_LENGTH, new_code, read_code
from brick_tui.server.errors import Refused
from brick_tui.server.limits import Limits
from brick_tui.server.lobby.listing import stage_title, title_of
from brick_tui.server.lobby.seats import own_seat, planned_seat
from brick_tui.server.lobby.shared_table import OPEN_SEAT, SharedTable
from brick_tui.server.lobby.table_file import Options, Seat, TableFile, read_table_file
from brick_tui.server.lobby.table_slot import saves_in
from brick_tui.server.people import Person
from brick_tui.storage.home import Home

ABANDONED_SECONDS = 7 * 24 * 3600
ROUND_SECONDS = 2.0

log = logging.getLogger(__name__)


class Lobby:
    def __init__(
        self,
        folder: Path,
        limits: Limits,
        runner_for: Callable[[str], Runner],
        home_of: Callable[[str], Home],
    ) -> None:
        self.tables: dict[str, SharedTable] = {}
        self._folder = folder
        self._limits = limits
        self._runner_for = runner_for
        self._home_of = home_of
        self._chores: set[asyncio.Task[Any]] = set()
        self._listeners: dict[str, list[Callable[[SharedTable], object]]] = {}
        self._rounds: asyncio.Task[None] | None = None

    async def restore(self) -> None:
        """Find the tables on disk. One that is damaged is left as it is, and stops no other."""
        for folder in sorted(self._folder.glob("*/")):
            try:
                shared = self._add(folder, read_table_file(folder))
            except SaveError as error:
                log.warning("The table in %s is skipped: %s.", folder, error)
                continue
            if shared.standing is None or shared.file.differences is None:
                with suppress(Refused):
                    await shared.load()
                    self.tidy(shared)
        self._rounds = asyncio.create_task(self._make_rounds())

    async def _make_rounds(self) -> None:
        """Finish what a full disk, or a player's full folder, held up."""
        while True:
            await asyncio.sleep(ROUND_SECONDS)
            for shared in list(self.tables.values()):
                table = shared.table
                if shared.owed_copies and shared.copies.take_turn():
                    await asyncio.wait([self.chore(self._catch_up(shared))])
                elif table and not (shared.present or table.busy) and table.autosave.saved:
                    await asyncio.wait([self.chore(shared.tidy())])

    async def _catch_up(self, shared: SharedTable) -> None:
        if self.tables.get(shared.code) is shared:
            with suppress(Refused):
                await shared.load()
                await shared.tidy()

    async def hand_out_to(self, person: Person) -> None:
        """Try now for the finished games that they are owed, as they may have made room."""
        for shared in self.games_of(person):
            if person.id in shared.owed_copies:
                await self.chore(self._catch_up(shared))

    async def flush(self, person: Person | None = None) -> str:
        """Why a table, or one of this person's, is not on disk, or "" if all of them are."""
        for shared in self.games_of(person) if person else list(self.tables.values()):
            if shared.table is not None and (problem := await shared.table.autosave.flush()):
                return problem
        return ""

    async def close(self) -> dict[str, str]:
        """The codes of the tables that could not be saved, each with the reason."""
        if self._rounds is not None:
            self._rounds.cancel()
        problems: dict[str, str] = {}
        while True:  # a chore can put a game back in memory
            for shared in list(self.tables.values()):
                if problem := await shared.close():
                    problems[shared.code] = problem
            if not self._chores:
                return problems
            await asyncio.wait(self._chores)

    def games_of(self, person: Person) -> list[SharedTable]:
        """Those awaiting their move first, and finished ones last."""
        own = (shared for shared in self.tables.values() if shared.seats_of(person.id))
        return sorted(own, key=lambda one: (not one.awaits(person), one.over, -one.played))

    def listed_for(self, person: Person) -> list[SharedTable]:
        """Other people's open tables, those with a free seat first."""
        listed = (
            shared
            for shared in self.tables.values()
            if shared.file.options.listed
            and shared.file.differences is not None
            and not (shared.over or shared.seats_of(person.id))
        )
        return sorted(listed, key=lambda one: (one.started, not one.present, -one.played))

    @contextmanager
    def listening(self, person: Person, hear: Callable[[SharedTable], object]) -> Iterator[None]:
        """Hear of each table at which it becomes their move while they are not there."""
        self._listeners.setdefault(person.id, []).append(hear)
        try:
            yield
        finally:
            self._listeners[person.id].remove(hear)
            if not self._listeners[person.id]:
                del self._listeners[person.id]

    def _call(self, person_id: str, shared: SharedTable) -> None:
        for hear in self._listeners.get(person_id, ()):
            hear(shared)

    def has_seat(self, person_id: str) -> bool:
        return any(shared.seats_of(person_id) for shared in self.tables.values())

    def find(self, code: str) -> SharedTable | None:
        return self.tables.get(read_code(code))

    def open(
        self,
        person: Person,
        rules: Rules,
        seats: Sequence[Seat],
        options: Options,
        first: int = 0,
        clockwise: bool = True,
    ) -> SharedTable:
        """The match is made here, so that no visitor has a say in its seed or its dice."""
        if all(seat.owner != person.id for seat in seats):
            raise Refused("Take one of the seats yourself.")
        match = Match.new(rules, [OPEN_SEAT] * len(seats), first=first, clockwise=clockwise)
        return self._lay(person, match, seats, options)

    def open_stage(
        self, person: Person, stage: Stage, people: Sequence[Seat], listed: bool = True
    ) -> SharedTable:
        """A stage of an adventure for two. Its seats after those of `people` are free."""
        match = stage.new_match([Player(OPEN_SEAT)] * stage.people)
        people = [*people, *[Seat()] * stage.people][: stage.people]
        bots = [planned_seat(bot, person) for bot in match.players[stage.people :]]
        options = Options(listed=listed, hints=True, undo=True)
        return self._lay(person, match, [*people, *bots], options)

    def stage_table(self, person: Person, stage: Stage, name: str = "") -> SharedTable:
        """Their unfinished table for this stage, or a new one."""
        for shared in self.games_of(person):
            if shared.file.title == stage_title(stage.name) and not shared.over:
                return shared
        return self.open_stage(person, stage, [own_seat(person, name)])

    def _lay(
        self, person: Person, match: Match, seats: Sequence[Seat], options: Options
    ) -> SharedTable:
        self.check_room(person)
        self._make_room()
        folder = self._new_folder()
        teams = (tuple(range(len(seats))),) if match.rules.cooperative else match.engine.teams
        file = TableFile(
            title=title_of(match),
            options=options,
            opener=person.id,
            seats=tuple(seats),
            teams=teams if len(teams) < len(seats) else (),
            played=time.time(),
        )
        shared = self._add(folder, file)
        shared.set_out(match, saves_in(folder).new(match), is_new=True)
        self.chore(shared.commit())
        log.info("%s opens table %s.", person.name, shared.code)
        return shared

    def _new_folder(self) -> Path:
        while True:
            folder = self._folder / new_code(TABLE_CODE_LENGTH)
            if folder.name not in self.tables and not folder.exists():
                return folder

    def check_room(self, person: Person) -> None:
        limit = self._limits.player_tables
        if sum(not shared.over for shared in self.games_of(person)) >= limit:
            raise Refused(
                f"You are at {count(limit, 'unfinished table')}, which is this server's limit. "
                "Finish, resign or leave one first."
            )

    def _make_room(self) -> None:
        if len(self.tables) < self._limits.tables:
            return
        long_ago = time.time() - ABANDONED_SECONDS
        spare = [
            shared
            for shared in self.tables.values()
            if not shared.present
            and shared.table is None
            and (shared.file.handed_out or (not shared.in_play and shared.played < long_ago))
        ]
        if not spare:
            raise Refused("This server has no room for another table. Try again later.")
        self._remove(min(spare, key=lambda shared: shared.played))

    def _add(self, folder: Path, file: TableFile) -> SharedTable:
        shared = SharedTable(folder, file, self._runner_for(folder.name), self._home_of, self._call)
        self.tables[shared.code] = shared
        return shared

    def _remove(self, shared: SharedTable) -> None:
        async def delete() -> None:
            await shared.discard()
            await in_thread(partial(shutil.rmtree, shared.folder, ignore_errors=True))

        if self.tables.pop(shared.code, None):
            self.chore(delete())

    def tidy(self, shared: SharedTable) -> None:
        """Someone has left the table."""
        if shared.present or any(seat.owner for seat in shared.file.seats):
            self.chore(shared.tidy())
        else:
            self._remove(shared)

    def chore(self, work: Coroutine[Any, Any, None]) -> asyncio.Future[None]:
        """Do the work to its end, even if the visitor who waits for it is cut off."""
        # With an empty context, nothing that the work leaves behind holds on to a visitor's app.
        task = asyncio.create_task(work, context=Context())
        self._chores.add(task)
        task.add_done_callback(self._chores.discard)
        return asyncio.shield(task)
