"""The one authority over a live match: it takes moves in order, runs bots, saves and tells."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from contextvars import copy_context
from dataclasses import dataclass
from functools import partial

from brick_tui.bots import ask_bot, bot_seed, levels
from brick_tui.core.background import Runner, in_thread
from brick_tui.core.engine import NOBODY
from brick_tui.core.errors import BotError, BrickError, IllegalMove
from brick_tui.core.game import Strategy
from brick_tui.core.notation import ROLL
from brick_tui.core.players import CUSTOM_BOT
from brick_tui.match import Match
from brick_tui.table.autosave import Autosave, Slot
from brick_tui.table.updates import Moved, Notice, Said, Update

STAND_IN = "normal"  # plays for someone's own bot that is missing or has failed
CHAT_KEPT = 100


@dataclass(frozen=True)
class Allowed:
    hints: bool = True
    undo: bool = True
    forks: bool = True
    """Whether a running game may be forked, reviewed or copied."""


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
    ) -> None:
        self.match = match
        self.runner = runner
        self.allowed = allowed or Allowed()
        self.pause = pause
        """Seconds before each move that the table makes by itself."""
        self.custom_bots = dict(custom_bots or {})
        self.autosave = Autosave(slot, self.tell)
        self.version = 0
        """Rises with every change of position, so that a stale move can be refused."""
        self.rolling_on: dict[int, frozenset[int]] = {}
        """Seats whose dice roll by themselves, each with the seats whose decision stops that."""
        self.agreed: set[int] = set()
        self.away: set[int] = set()
        """Seats whose people are not connected, for a server to keep up to date."""
        self.chat: deque[Said] = deque(maxlen=CHAT_KEPT)
        self._watchers: list[Callable[[Update], None]] = []
        self._turnstile = asyncio.Lock()
        self._driver: asyncio.Task[None] | None = None
        self._closed = False

    @property
    def people(self) -> frozenset[int]:
        return frozenset(seat for seat, player in enumerate(self.match.players) if not player.bot)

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
        for seat, player in enumerate(self.match.players):
            if player.bot == CUSTOM_BOT and seat not in self.custom_bots:
                self.tell(
                    Notice(f"The {STAND_IN} bot plays for {player.name}: saves hold no code.")
                )
        self.autosave.begin(self.match)
        self.drive()

    async def settled(self) -> None:
        """Wait until a person must act or the game is over, and it is saved."""
        while self._driver is not None and not self._driver.done():
            await asyncio.wait([self._driver])
        if self._driver is not None and not self._driver.cancelled():
            self._driver.result()
        await self.autosave.finished()

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        if self._driver is not None:
            self._driver.cancel()
        await self.autosave.close(self.match)

    @asynccontextmanager
    async def changing(self) -> AsyncIterator[None]:
        """Change the match once the last change is on disk, so a save is at most one move old."""
        async with self._turnstile:
            await self.autosave.finished()
            if self._closed:
                raise IllegalMove("This table has closed.")
            yield
            self.autosave.begin(self.match)
            self.drive()

    def play(self, move: str) -> None:
        """Make a move, within `changing`."""
        match = self.match
        match.play(move)
        self.version += 1
        step = match.log.step(-1)
        if step.seat in self.people and step.seat not in self.agreed:
            self.agreed.clear()  # playing on declines an offer to stop
        new_stage = match.engine.stage(step.before) != match.engine.stage(step.after)
        deciding = NOBODY if match.engine.dice_due(step.after) else step.after.seat
        self.rolling_on = {
            seat: stoppers
            for seat, stoppers in self.rolling_on.items()
            if not new_stage and deciding not in stoppers
        }
        self.tell(Moved(step))

    @property
    def busy(self) -> bool:
        """Whether the next move is the table's own: a bot's, or a roll that was asked for."""
        match = self.match
        seat = match.state.seat
        if seat == NOBODY:
            return False
        if match.engine.dice_due(match.state):
            return not match.manual_dice and (seat in self.rolling_on or seat not in self.people)
        return seat not in self.people

    def drive(self) -> None:
        if self.busy and not self._closed and (self._driver is None or self._driver.done()):
            self._driver = asyncio.create_task(self._drive())

    async def _drive(self) -> None:
        while self.busy:
            version = self.version
            await asyncio.sleep(self.pause)
            if version != self.version:
                continue
            move = await self._think()
            try:
                async with self.changing():
                    if version == self.version and self.busy:
                        self.play(move)
            except IllegalMove as error:
                self.tell(Notice(str(error), warning=True))
                return

    async def _think(self) -> str:
        match = self.match
        engine, state = match.engine, match.state
        choices = engine.choices(state)
        if choices == [ROLL]:
            return ROLL
        player = match.players[state.seat]
        seed = bot_seed(match.seed, len(match.log.moves))
        if state.seat in self.custom_bots:
            try:
                custom = self.custom_bots[state.seat]
                return await in_thread(partial(ask_bot, custom, engine, state, seed))
            except BotError as error:
                del self.custom_bots[state.seat]
                self.tell(Notice(f"{error} The {STAND_IN} bot plays on for it.", warning=True))
        if len(choices) == 1:
            return choices[0]
        built_in = levels(match.game.key)
        strategy = built_in.get(player.bot or "") or built_in[STAND_IN]
        try:
            return await self.runner(partial(ask_bot, strategy, engine, state, seed))
        except BrickError:  # a server's worker is busy or has died; this bot is quick
            return ask_bot(built_in[STAND_IN], engine, state, seed)
