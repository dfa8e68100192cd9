"""The one authority over a live match: it takes moves in order, runs bots, saves and tells."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Mapping, Set
from contextlib import asynccontextmanager, suppress
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial
from typing import Any

from brick_tui.core.background import Runner, in_thread
from brick_tui.core.engine import NOBODY
from brick_tui.core.errors import IllegalMove
from brick_tui.core.game import Strategy
from brick_tui.core.notation import ROLL
from brick_tui.core.text import listing
from brick_tui.match import Match
from brick_tui.table.autosave import Autosave, Slot
from brick_tui.table.bot_moves import BotMoves
from brick_tui.table.clock import MoveClock
from brick_tui.table.unsaved_tables import UnsavedTables
from brick_tui.table.updates import Changed, Decided, Moved, Notice, Overdue, Rewound, Said, Update

CHAT_KEPT = 100
MOST_MOVES_UNASKED = 200
MOVES_A_SAVE = 4
# Each move writes the whole log, so the table's own moves slow down once that is long.
SHORT_LOG = 1000
SECONDS_A_LOGGED_MOVE = 0.00002

Routine = Callable[[Any], str | None]
"""From a state, to the move that a person wants made for them in it, or None to be asked."""


@dataclass(frozen=True)
class Allowed:
    hints: bool = True
    undo: bool = True


class Table:
    def __init__(
        self,
        match: Match,
        slot: Slot | None = None,
        *,
        custom_bots: Mapping[int, Strategy] | None = None,
        runner: Runner = in_thread,
        allowed: Allowed | None = None,
        pause: float = 0.0,
        clock: MoveClock | None = None,
        unsaved_tables: UnsavedTables | None = None,
    ) -> None:
        self.match = match
        self.runner = runner
        self.allowed = allowed or Allowed()
        self.pause = pause
        """Seconds before each move that the table makes by itself."""
        self.custom_bots = dict(custom_bots or {})
        self.clock = clock or MoveClock()
        self.autosave = Autosave(match, slot, self.tell)
        self.version = 0
        """Rises with every change of position, so that a stale move can be refused."""
        self.routines: dict[int, Routine] = {}
        """By seat, how the table moves for people who have asked it to."""
        self.agreed: set[int] = set()
        self.away: frozenset[int] = frozenset()
        """Seats whose people are not connected."""
        self.handed_over: set[int] = set()
        """Seats that a bot plays until their people, who ran out of time, come back."""
        self.decided = match.engine.is_decided(match.state)
        """Whether the game goes on, though its result can no longer change."""
        self.chat: deque[Said] = deque(maxlen=CHAT_KEPT)
        self._watchers: list[Callable[[Update], None]] = []
        self._turnstile = asyncio.Lock()
        self._driver: asyncio.Task[None] | None = None
        self._bots = BotMoves(match, self.custom_bots, runner, self.tell)
        self._unsaved_tables = (
            unsaved_tables  # held, so that it lasts while a failed save is being retried
        )
        self._moves_left = 0
        self.closed = ""
        """Why no more moves are taken, or ""."""
        if unsaved_tables is not None and slot is not None:
            unsaved_tables.add(self)

    @property
    def people(self) -> frozenset[int]:
        """The seats for which a person chooses the moves."""
        players = enumerate(self.match.players)
        return frozenset(seat for seat, player in players if not player.bot) - self.handed_over

    @property
    def time_left(self) -> float | None:
        """Seconds for the move that a person is to make, down to 0. None if there is no limit."""
        return self.clock.left if self.match.state.seat in self.people else None

    @property
    def overdue_seat(self) -> int | None:
        return self.match.state.seat if self.time_left == 0 else None

    def watch(self, watcher: Callable[[Update], None]) -> Callable[[], None]:
        """Tell `watcher` of every update, until the result is called."""
        # On a server the mover is another app, whose context the watcher must not run in.
        context = copy_context()

        def tell(update: Update) -> None:
            context.copy().run(watcher, update)

        self._watchers.append(tell)
        return partial(self._watchers.remove, tell)

    def tell(self, update: Update) -> None:
        for watcher in tuple(self._watchers):
            watcher(update)

    def start(self) -> None:
        """Save the game and let the bots play. Call it once someone is watching."""
        self._bots.tell_of_stand_ins()
        if self.decided:
            self.tell(self._decided_notice())
        self.autosave.begin()
        self.resume()

    def resume(self) -> None:
        """Let the bots play and the clock run."""
        self.clock.start(self._time_is_up)
        self.drive()

    def offers(self) -> list[Notice]:
        """What was told of ways to end the game that are still open, for someone who arrives."""
        if self.decided:
            return [self._decided_notice()]
        return [] if self.overdue_seat is None else [self._overdue_notice()]

    def _decided_notice(self) -> Decided:
        match = self.match
        outcome = match.engine.outcome(match.engine.stop(match.state))
        assert outcome is not None
        winners = listing(match.players[seat].name for seat in outcome.winners)
        return Decided(f"Nothing can stop {winners} from winning now. Finish here, or play on.")

    def _overdue_notice(self) -> Overdue:
        name = self.match.players[self.match.state.seat].name
        return Overdue(
            f"{name}'s time is up. The others may hand that seat to a bot, or end the game."
        )

    def _time_is_up(self) -> None:
        if self.overdue_seat is not None:
            self.tell(self._overdue_notice())

    def mark_away(self, seats: Set[int]) -> None:
        if seats != self.away:
            self.away = frozenset(seats)
            for seat in seats:
                self.routines.pop(seat, None)
            self.tell(Changed())

    def play_on(self, seats: Set[int], routine: Routine) -> None:
        self.routines.update(dict.fromkeys(seats, routine))
        self._moves_left = MOST_MOVES_UNASKED
        self.drive()

    def _routine_move(self) -> str | None:
        state = self.match.state
        move = routine(state) if (routine := self.routines.get(state.seat)) else None
        return None if move == ROLL and self.match.manual_dice else move

    async def settled(self) -> None:
        """Wait until a person must act or the game is over, and it is saved."""
        while self._driver is not None and not self._driver.done():
            await asyncio.wait([self._driver])
        if self._driver is not None and not self._driver.cancelled():
            self._driver.result()
        await self.autosave.finished()

    async def close(self) -> str:
        """Why the game is not on disk, or "" if all of it is."""
        self._halt("This table has closed.")
        return await self.autosave.close()

    def stop(self, reason: str) -> None:
        """Take no more moves, and tell those at the table why."""
        self._halt(reason)
        self.tell(Notice(reason, warning=True))

    def _halt(self, reason: str) -> None:
        self.closed = self.closed or reason
        self.clock.stop()
        if self._driver is not None:
            self._driver.cancel()

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Change the match once the last change is on disk, so a save is at most one choice old."""
        async with self._turnstile:
            await self.autosave.finished()
            if self.closed:
                raise IllegalMove(self.closed)
            yield
            self.autosave.begin()
            self.drive()

    def play(self, move: str) -> None:
        """Make a move, within `changing`."""
        step = self.match.log.play_step(move)
        if step.seat in self.people and step.seat not in self.agreed:
            self.agreed.clear()  # playing on declines an offer to stop
        if (routine := self.routines.get(step.after.seat)) and self._routine_move() is None:
            self.routines = {seat: one for seat, one in self.routines.items() if one is not routine}
        self._moves_left -= 1
        if self.routines and self._moves_left <= 0:
            self.routines.clear()
            self.tell(Notice("That is a long fight. Roll, or fight on again."))
        self._moved_on(Moved(step))

    def play_run(self, first: str) -> None:
        """As `play`, with a routine's next moves in the same save: a crash cannot change them."""
        self.play(first)
        with suppress(IllegalMove):  # it is met again, and told, when the table drives on
            for _ in range(0 if self.pause else MOVES_A_SAVE - 1):
                if move := self._routine_move():
                    self.play(move)

    def rewound(self, text: str) -> None:
        """Moves have been undone or redone, within `changing`."""
        self.routines.clear()
        self.agreed.clear()
        self._moved_on(Rewound(text))

    def _moved_on(self, update: Moved | Rewound) -> None:
        self.version += 1
        self.clock.restart()
        was_decided, self.decided = self.decided, self.match.engine.is_decided(self.match.state)
        self.tell(update)
        if self.decided and not was_decided:
            self.tell(self._decided_notice())

    @property
    def busy(self) -> bool:
        """Whether the next move is the table's own: a bot's, or one of a person's routine."""
        match = self.match
        seat = match.state.seat
        if seat == NOBODY or self.closed:
            return False
        if seat in self.people:
            return self._routine_move() is not None
        return not (match.manual_dice and match.engine.dice_due(match.state))

    def drive(self) -> None:
        if self.busy and (self._driver is None or self._driver.done()):
            self._driver = asyncio.create_task(self._drive())

    async def _drive(self) -> None:
        while self.busy:
            version = self.version
            logged = len(self.match.log.moves) - SHORT_LOG
            await asyncio.sleep(max(self.pause, logged * SECONDS_A_LOGGED_MOVE))
            if version != self.version or not self.busy:
                continue
            move = self._routine_move() or await self._bots.choose()
            try:
                async with self.changing():
                    if version == self.version and self.busy:
                        self.play_run(move)
            except IllegalMove as error:
                self.routines.clear()
                self.tell(Notice(str(error), warning=True))
                return
