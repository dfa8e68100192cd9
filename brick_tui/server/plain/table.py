"""A shared table in plain text: the wait for its seats to fill, and then the game."""

import asyncio
import re
from collections.abc import Callable

from brick_tui.adventure import Stage
from brick_tui.core.dice import seed_hash
from brick_tui.core.errors import BrickError
from brick_tui.core.players import BOT_PREFIX
from brick_tui.plain import Console, pages, play
from brick_tui.plain.adventure import briefing, star_lines
from brick_tui.plain.console import read, write_lines
from brick_tui.plain.game_loop import QUIT
from brick_tui.plain.house_rules import keep_rules
from brick_tui.server.context import Visit
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.attendance import Attendance
from brick_tui.storage.settings import SettingsFile
from brick_tui.table import Changed, Moved, Notice, Said, Update

WAITING_HELP = (
    "The game starts when every seat is filled. Type sit [N], stand, bot LEVEL or RIVAL, "
    'say WORDS, rules, keep rules, wait or "quit". Your seat is kept if you quit.'
)
BELL = "\a"
PLAYING_HELP = 'Here "wait" holds back your next line until it is your move.'


class PlainTable:
    """Also the game's console, so that it can take the lines that only a shared table knows."""

    def __init__(self, visit: Visit, attendance: Attendance, console: Console) -> None:
        self._visit = visit
        self._attendance = attendance
        self._console = console
        self._news = asyncio.Event()
        self._has_bell = SettingsFile(visit.home).settings.bell
        self._playing = False
        self._waiting_for_turn = False
        self._next: Attendance | None = None
        """Where they go on to: a rematch, or this table as the guest that they were."""
        self._seats = attendance.shared.file.seats
        self._away = set(attendance.table.away)

    async def run(self) -> None:
        attendance = self._attendance
        stop_watching = attendance.table.watch(self._hear)
        try:
            self._write(
                f"Table {attendance.shared.code}: {attendance.shared.file.title}. "
                f"{wording.terms(attendance.shared.file.options)}",
                *attendance.notices,
                *(briefing(attendance.shared.stage[1]) if attendance.shared.stage else ()),
                f"The SHA-256 of the dice's seed is {seed_hash(attendance.table.match.seed)}",
            )
            if attendance.shared.started or await self._wait_for_seats():
                self._playing = True
                self._tell_seed()
                self._write(PLAYING_HELP if attendance.seats else "You are watching.")
                await play(attendance.chair, self, self._visit.home)
        finally:
            stop_watching()
            attendance.leave()
        if self._next is not None:
            await PlainTable(self._visit, self._next, self._console).run()

    def _write(self, *lines: str) -> None:
        write_lines(self._console, lines)

    def write_line(self, text: str) -> None:
        self._console.write_line(text)

    def ring(self) -> None:
        """On a line of its own, and not for a script that is waiting or playing against bots."""
        others = self._attendance.table.people - set(self._attendance.seats)
        if self._has_bell and others and not self._waiting_for_turn:
            self._write(f"Your move.{BELL}")

    async def read_line(self) -> str | None:
        if self._waiting_for_turn:
            await self._wait_for_turn()
        while (line := await self._console.read_line()) is not None:
            if not await self._obey(line):
                break
            if self._next is not None:
                return None
        return line

    async def _until(self, holds: Callable[[], bool]) -> None:
        while not holds():
            self._news.clear()
            await self._news.wait()

    async def _wait_for_turn(self) -> None:
        attendance, shared = self._attendance, self._attendance.shared
        self._waiting_for_turn = True
        await self._until(lambda: shared.over or (shared.started and attendance.chair.to_act))
        self._waiting_for_turn = False

    def _hear(self, update: Update) -> None:
        self._news.set()
        match update:
            case Moved() if self._attendance.shared.over:
                asyncio.get_running_loop().call_soon(self._tell_seed)  # after the result
            case Changed():
                self._tell_changes()
            case Said(name, text) if not self._playing:
                self._write(f"{name} says: {text}")
            case Notice(text) if not self._playing:
                self._write(text)

    def _tell_seed(self) -> None:
        match, stage = self._attendance.table.match, self._attendance.shared.stage
        if match.outcome is not None:
            self._write(f"The dice's seed was {match.seed}")
            if self._attendance.seats:
                onward = ', or "next" for the next stage' * bool(self._following)
                self._write(*(star_lines(*stage, match) if stage else ()))
                self._write(f'Type "rematch" to play again{onward}.')

    @property
    def _following(self) -> Stage | None:
        if (place := self._attendance.shared.stage) is None:
            return None
        adventure, stage = place
        return adventure.following(stage) if stage.is_won(self._attendance.table.match) else None

    def _tell_changes(self) -> None:
        seats, away = self._attendance.shared.file.seats, set(self._attendance.table.away)
        if seats != self._seats:
            self._tell_seats()
        else:
            for seat in sorted(away ^ self._away):
                self._write(f"{seats[seat].name} {'is away' if seat in away else 'is back'}.")
        self._seats, self._away = seats, away

    def _tell_seats(self) -> None:
        shared, told = self._attendance.shared, []
        for number, seat in enumerate(shared.file.seats):
            team = wording.team_of(shared, number)
            told.append(f"Seat {number + 1}: {seat.name or 'free'}" + f" ({team})" * bool(team))
        self._write("; ".join(told))

    async def _wait_for_seats(self) -> bool:
        """Whether the game began before they left."""
        shared = self._attendance.shared
        self._tell_seats()
        self._write(f"Invite friends with the code {shared.code}.", WAITING_HELP)
        while not shared.started:
            reading = asyncio.create_task(read(self._console))
            starting = asyncio.create_task(self._until(lambda: shared.started))
            try:
                await asyncio.wait([reading, starting], return_when=asyncio.FIRST_COMPLETED)
            finally:
                typed = not reading.cancel()
                starting.cancel()
            if typed:
                line = reading.result()
                if line is None or line.lower() in QUIT:
                    return False
                if not await self._obey(line):
                    self._write(WAITING_HELP)
                if self._next is not None:
                    return False
        if self._attendance.chair.to_act:
            self.ring()
        return True

    async def _obey(self, line: str) -> bool:
        """Whether the line was one that only a shared table knows."""
        attendance, is_waiting = self._attendance, not self._playing
        try:
            match line.lower().split(maxsplit=2):
                case ["wait"] if is_waiting:
                    self._waiting_for_turn = True
                    await self._until(lambda: attendance.shared.started)
                case ["wait"]:
                    await self._wait_for_turn()
                case ["rematch"]:
                    self._next = await attendance.rematch()
                case ["next"] if self._following:
                    self._next = await attendance.rematch(self._following)
                case ["guest", *code]:
                    self._visit.return_as_guest("".join(code))
                    self._write("Welcome back.")
                    self._next = await self._visit.go_to(attendance.shared)
                case _ if not is_waiting:
                    return False
                case ["sit", *number] if re.fullmatch("[0-9]?", "".join(number)):
                    await attendance.sit(int(number[0]) - 1 if number else None)
                case ["stand"]:
                    await attendance.stand()
                case ["bot", *name]:
                    await attendance.add_bot(" ".join(name).removeprefix(BOT_PREFIX) or "normal")
                case ["say", *_]:
                    attendance.chair.say(line.partition(" ")[2])
                case ["rules"]:
                    self._write(*pages.rulebook(attendance.table.match.rules))
                case ["keep", "rules", *name]:
                    rules = attendance.table.match.rules
                    self._write(await keep_rules(self._visit.home, rules, "".join(name)))
                case _:
                    return False
        except BrickError as error:
            self._write(str(error))
        return True
