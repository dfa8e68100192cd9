"""The lobby as typed commands."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from brick_tui.adventure import Journey
from brick_tui.adventure.library import USUAL, Adventures
from brick_tui.core.background import in_thread
from brick_tui.core.errors import BrickError
from brick_tui.core.players import BOT_PREFIX
from brick_tui.core.text import fold, listing, quote
from brick_tui.plain import Console, menu
from brick_tui.plain.adventure import play_adventure
from brick_tui.plain.console import read, write_lines
from brick_tui.plain.game_loop import QUIT
from brick_tui.plain.house_rules import paste_rules
from brick_tui.plain.main_menu import about
from brick_tui.rulesets import Rulesets, read_settings
from brick_tui.server.context import Visit
from brick_tui.server.errors import Refused
from brick_tui.server.lobby import wording
from brick_tui.server.lobby.seats import bot_seat, own_seat
from brick_tui.server.lobby.shared_table import SharedTable
from brick_tui.server.lobby.table_file import Options, Seat
from brick_tui.server.people import NAMELESS
from brick_tui.server.plain.table import BELL, PlainTable
from brick_tui.storage.settings import SettingsFile
from brick_tui.table.clock import read_time_limit

MOST_LISTED = 30
TIME = "time="
HELP = """\
tables: list your games, and the tables that are open to all.
open RULESET [WORDS]: open a table, such as "open creep me friend bot:hard".
  Each seat is me, friend, bot:LEVEL or a rival, such as bot:nib. Add listed to
  let anyone in, hints or undo to allow them, time=5m (or 12h, 3d) to limit a
  move, or KEY=VALUE to change a rule.
join CODE: take a seat at a table, or go back to yours. Alone: your first game.
watch CODE: look on.
rulesets: list the rulesets.
paste [NAME]: bring a house rule of your own, by pasting it.
solo: play by yourself, against bots or around one keyboard.
adventure [NAME]: climb an adventure's stages, for stars.
together [NAME] [STAGE]: open a table for a stage of an adventure for two.
guest CODE: get back the games that you played as a guest.
quit: leave. Your seats are kept."""


def _words_of(line: str) -> list[str]:
    """A value in brackets or quotes is one word, whatever spaces it has."""
    words: list[str] = []
    for word in line.split():
        last = words[-1] if words else ""
        if sum(map(last.count, "[{")) > sum(map(last.count, "]}")) or last.count('"') % 2:
            words[-1] += f" {word}"
        else:
            words.append(word)
    return words


class PlainLobby:
    def __init__(self, visit: Visit, console: Console) -> None:
        self._visit = visit
        self._console = console
        self._commands: dict[str, Callable[[str], Awaitable[None]]] = {
            "tables": self._tables,
            "open": self._open,
            "join": self._join,
            "watch": self._watch,
            "rulesets": self._rulesets,
            "paste": self._paste,
            "together": self._together,
            "solo": self._solo,
            "adventure": self._adventure,
            "guest": self._guest,
            "help": self._help,
            "?": self._help,
        }

    async def run(self) -> None:
        self._write(f"Welcome to Brick TUI, {self._visit.person.name}.")
        if self._visit.person.guest_code:
            self._write(wording.guest_reminder(self._visit.person))
        await self._tables()
        while True:
            self._write('Lobby: type open, join, watch, tables, solo, adventure, "help" or "quit".')
            with self._visit.lobby.listening(self._visit.person, self._call):
                line = await read(self._console)
            if line is None or line.lower() in QUIT:
                return
            word, _, rest = line.partition(" ")
            try:
                if command := self._commands.get(word.lower()):
                    await command(rest)
                elif line:
                    self._write(f"The lobby has no command {quote(word)}.")
            except BrickError as error:
                self._write(str(error))

    def _write(self, *lines: str) -> None:
        write_lines(self._console, lines)

    def _call(self, shared: SharedTable) -> None:
        bell = SettingsFile(self._visit.home).settings.bell
        self._write(wording.your_move(shared) + BELL * bell)

    async def _help(self, rest: str) -> None:
        self._write(HELP)

    async def _tables(self, rest: str = "") -> None:
        person, lobby = self._visit.person, self._visit.lobby
        lists = {"Your games": lobby.games_of(person), "Open tables": lobby.listed_for(person)}
        for title, tables in lists.items():
            self._write(f"{title}:" if tables else f"{title}: none.")
            for shared in tables[:MOST_LISTED]:
                players, status = wording.players(shared), wording.status(shared, person)
                self._write(f"  {shared.code}  {shared.file.title}: {players}; {status}.")
                if not shared.started and not shared.seats_of(person.id):
                    self._write(*(f"    {line}" for line in wording.differences(shared)))

    async def _rulesets(self, rest: str) -> None:
        for entry in await in_thread(Rulesets(self._visit.home).listed):
            self._write(f"{entry.name}: {about(entry.rules)}")

    async def _paste(self, name: str) -> None:
        name = await paste_rules(self._visit.home, self._console, name)
        self._write(f'It is now your house rule "{name}". Type "open {name}" to play it.')

    async def _together(self, rest: str) -> None:
        visit, words = self._visit, rest.split()
        number = words.pop() if words and words[-1].isdecimal() else ""
        listed = await in_thread(Adventures(visit.home).listed)
        for_two = {
            one.key: one.adventure for one in listed if one.adventure and one.adventure.people > 1
        }
        adventure = for_two.get(fold(" ".join(words)) or next(iter(for_two), ""))
        if adventure is None:
            raise Refused(f"Name an adventure for two: {listing(for_two, 'or') or 'none is here'}.")
        journey = await in_thread(partial(Journey, visit.home, adventure, visit.person.name))
        stages = {
            str(at): one for at, one in enumerate(adventure.stages[: journey.furthest + 1], 1)
        }
        if (stage := stages.get(number or str(len(stages)))) is None:
            raise Refused(f"Your way is open as far as stage {len(stages)}.")
        await self._go_to(visit.lobby.stage_table(visit.person, stage))

    async def _solo(self, rest: str) -> None:
        visit = self._visit
        await menu(visit.home, self._console, visit.runner, visit.unsaved_tables, visit.person.name)

    async def _adventure(self, name: str) -> None:
        visit = self._visit
        adventure = await in_thread(partial(Adventures(visit.home).load, name or USUAL))
        await play_adventure(
            visit.home,
            adventure,
            visit.person.name,
            self._console,
            visit.runner,
            visit.unsaved_tables,
        )

    async def _guest(self, code: str) -> None:
        self._visit.return_as_guest(code)
        self._write("Welcome back.")
        await self._tables()

    async def _open(self, rest: str) -> None:
        if not rest:
            raise Refused('Name the rules too, like "open creep". Type "rulesets" for the list.')
        name, *words = _words_of(rest)
        person = self._visit.person
        seats, settings = [], []
        options: dict[str, Any] = {}
        for word in words:
            lower = word.lower()
            if lower.startswith(TIME):
                options["time_limit"] = read_time_limit(lower.removeprefix(TIME))
            elif "=" in word:
                settings.append(word)
            elif lower in ("listed", "hints", "undo"):
                options[lower] = True
            elif lower in ("me", "friend"):
                seats.append(own_seat(person) if lower == "me" else Seat())
            elif lower.startswith(BOT_PREFIX):
                seats.append(bot_seat(lower.removeprefix(BOT_PREFIX)))
            else:
                raise Refused(
                    f"{quote(word)} is not a seat (me, friend or bot:LEVEL), "
                    "an option (listed, hints, undo or time=5m) or a KEY=VALUE."
                )
        load = partial(Rulesets(self._visit.home).load, name, read_settings(settings))
        rules = await in_thread(load)
        if own_seat(person) not in seats:
            seats.insert(0, own_seat(person))
        seats += [Seat()] * (rules.seats[0] - len(seats))
        await self._go_to(self._visit.lobby.open(person, rules, seats, Options(**options)))

    async def _join(self, code: str) -> None:
        games = self._visit.lobby.games_of(self._visit.person)
        if not code and not games:
            raise Refused('Give the table\'s code too, like "join K7MQ2".')
        await self._go_to(self._visit.find(code) if code else games[0], sit=True)

    async def _watch(self, code: str) -> None:
        await self._go_to(self._visit.find(code))

    async def _go_to(self, shared: SharedTable, sit: bool = False) -> None:
        visit = self._visit
        if not shared.seats_of(visit.person.id):
            self._write(*wording.differences(shared))
        if visit.context.access.guests and (seat := shared.namesake_of(visit.person)):
            self._write(f'{wording.is_it_yours(seat)} If so, type "guest" and your guest code.')
            if sit and shared.free_seats and seat.name != NAMELESS:  # which any two may be called
                self._write('If not, type "sit".')
                sit = False
        await PlainTable(visit, await visit.go_to(shared, sit), self._console).run()
