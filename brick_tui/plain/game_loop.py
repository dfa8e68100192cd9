"""One person's time at a table: telling them what happens, and doing what they type."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from functools import partial

from brick_tui.core.background import Runner, in_thread
from brick_tui.core.errors import BrickError, IllegalMove
from brick_tui.core.game import Strategy
from brick_tui.core.notation import is_roll
from brick_tui.match import Match, Step
from brick_tui.match.remarks import remarks
from brick_tui.plain import pages
from brick_tui.plain.commands import Question, commands_at, find_command
from brick_tui.plain.console import Console, read, ring, write_lines
from brick_tui.plain.prompt import next_step
from brick_tui.storage.home import Home
from brick_tui.storage.settings import SettingsFile
from brick_tui.table import (
    Chair,
    Decided,
    Moved,
    Notice,
    Overdue,
    Rewound,
    Said,
    Table,
    UnsavedTables,
    Update,
)
from brick_tui.table.autosave import Slot

Play = Callable[..., Awaitable[None]]

QUIT = ("quit", "exit", "q")
_CHAT_RECALLED = 5
_MOVES_FOR_VERBS = 200
_YES, _NO = ("yes", "y"), ("no", "n", "")


class _GameLoop:
    def __init__(self, chair: Chair, console: Console, home: Home | None) -> None:
        self._with_remarks = home is None or SettingsFile(home).settings.remarks
        self._commands = commands_at(chair, home)
        self.chair = chair
        self.table = chair.table
        self.console = console
        self._question: Question | None = None
        self._asked_at = 0
        self._has_waited = False  # for someone else's choice, since the bell last rang
        # With nobody to type, a game between bots runs to its end by itself.
        self._unattended = chair.alone and not chair.seats and not chair.match.manual_dice

    async def run(self, start_table: bool) -> None:
        match = self.chair.match
        stop_watching = self.table.watch(self._show)
        try:
            self._write([pages.heading(match), *pages.recap(match), *pages.board(match)])
            for said in list(self.table.chat)[-_CHAT_RECALLED:]:
                self._show(said)
            if not self._unattended:
                self._write(['Type "help" for the commands, or "quit" to leave.'])
            if not match.history:
                self._remark(None)
            if start_table:
                self.table.start()
            else:
                for offer in self.table.offers():
                    self._show(offer)
            self._prompt()
            await self._obey_lines()
        finally:
            stop_watching()

    async def _obey_lines(self) -> None:
        while True:
            if self.chair.alone or self.chair.seats:
                # Piped moves must meet the same position however long the bots take.
                await self.table.settled()
            if self._unattended:
                return
            line = await read(self.console)
            if line is None or line.lower() in QUIT or (self.chair.alone and self.table.closed):
                return
            try:
                await self._obey(line)
            except BrickError as error:
                self._write([str(error)])

    async def _obey(self, line: str) -> None:
        question, self._question = self._question, None
        if question is not None:
            if line.lower() in _YES:
                await self._confirm(question)
                return
            self._write(["Nothing has changed."])
            if line.lower() in _NO:
                return
        if not line:
            self._write(next_step(self.chair))
        elif found := find_command(self._commands, line):
            command, rest = found
            reply = await command.run(self.chair, rest)
            if isinstance(reply, Question):
                self._question, self._asked_at = reply, self.table.version
                reply = [f"{reply.text} Type yes or no."]
            self._write(reply)
        else:
            await self._play(line)

    async def _play(self, move: str) -> None:
        try:
            await self.chair.play(move)
        except IllegalMove as error:
            match = self.chair.match
            some = match.engine.some_choices(match.state, _MOVES_FOR_VERBS)
            verbs = {legal.partition(" ")[0] for legal in some}
            is_lost = self.chair.to_act and move.lower().partition(" ")[0] not in verbs
            self._write([f'{error} Try "moves" or "help".' if is_lost else str(error)])

    async def _confirm(self, question: Question) -> None:
        if self.table.version == self._asked_at:
            await question.action()
        else:
            self._write(["The game has moved on since that question, so ask again."])

    def _show(self, update: Update) -> None:
        match update:
            case Moved(step):
                self._has_waited |= step.seat not in self.chair.seats and (
                    not self.chair.alone or not is_roll(step.move)
                )
                self._write(pages.tell(self.chair.match, step))
                self._remark(step)
                self._prompt()
            case Rewound(text):
                self._write([text])
                self._prompt()
            case Decided(text):
                if not self._unattended:
                    self._write([text + ' Type "end" to finish.' * self.chair.may_finish])
            case Overdue(text):
                self._write([text + ' Type "hand over" or "end".' * self.chair.may_hand_over])
            case Notice(text, warning):
                self._write([f"Warning: {text}" if warning else text])
            case Said(name, text):
                self._write([f"{name} says: {text}"])

    def _remark(self, step: Step | None) -> None:
        if self._with_remarks:
            self._write(line for _, line in remarks(self.chair.match, step))

    def _prompt(self) -> None:
        if self.table.busy:
            return
        self._write(next_step(self.chair))
        if self._has_waited and self.chair.to_act:
            self._has_waited = False
            ring(self.console)
        if self.chair.match.outcome is not None and not self._unattended:
            self._write(['Type "quit" to leave the table.'])

    def _write(self, lines: Iterable[str]) -> None:
        write_lines(self.console, lines)


async def play(chair: Chair, console: Console, home: Home | None = None) -> None:
    """Sit at a running table until `quit` or the end of input, and leave it running."""
    await _GameLoop(chair, console, home).run(start_table=False)


async def play_alone(
    match: Match,
    slot: Slot,
    console: Console,
    *,
    custom_bots: Mapping[int, Strategy] | None = None,
    notices: Iterable[str] = (),
    runner: Runner = in_thread,
    unsaved_tables: UnsavedTables | None = None,
    on_open: Callable[[Table], object] | None = None,
    home: Home | None = None,
) -> None:
    """Play at a table of one's own, which is saved and closed however play ends.

    `on_open` may watch the table, and hears each update before the player does.
    """
    table = Table(
        match, slot, custom_bots=custom_bots, runner=runner, unsaved_tables=unsaved_tables
    )
    try:
        write_lines(console, notices)
        if on_open is not None:
            on_open(table)
        await _GameLoop(Chair(table), console, home).run(start_table=True)
    finally:
        problem = await table.close()
        console.write_line(f"Warning: {problem}" if problem else "The game is saved.")


def playing_in(
    home: Home,
    console: Console,
    runner: Runner = in_thread,
    unsaved_tables: UnsavedTables | None = None,
) -> Play:
    return partial(
        play_alone, console=console, runner=runner, unsaved_tables=unsaved_tables, home=home
    )
