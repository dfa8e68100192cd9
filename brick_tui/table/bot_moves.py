"""Choosing the moves that a table makes by itself, with nothing heavy on the event loop."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from brick_tui.bots import ask_bot, bot_seed, levels, random_move
from brick_tui.bots.rivals import last_attacker, strategy_for
from brick_tui.core.background import Runner, in_thread
from brick_tui.core.errors import BotError, BrickError
from brick_tui.core.game import Strategy
from brick_tui.core.notation import ROLL
from brick_tui.core.players import BOT_LEVELS, CUSTOM_BOT
from brick_tui.match import Match
from brick_tui.table.updates import Notice

STAND_IN = "normal"  # plays for a person who is out of time, or for a custom bot that cannot


class BotMoves:
    def __init__(
        self,
        match: Match,
        custom: dict[int, Strategy],
        runner: Runner,
        tell: Callable[[Notice], None],
    ) -> None:
        self._match = match
        self._custom = custom
        self._runner = runner
        self._tell = tell

    def tell_of_stand_ins(self) -> None:
        for seat, player in enumerate(self._match.players):
            if player.bot == CUSTOM_BOT and seat not in self._custom:
                text = f"The {STAND_IN} bot plays for {player.name}: saves hold no code."
                self._tell(Notice(text))

    async def choose(self) -> str:
        match = self._match
        engine, state = match.engine, match.state
        if engine.dice_due(state):
            return ROLL
        seed = bot_seed(match.seed, len(match.log.moves))

        def job(strategy: Strategy) -> Callable[[], str]:
            return partial(ask_bot, strategy, engine, state, seed)

        if state.seat in self._custom:
            try:
                return await in_thread(job(self._custom[state.seat]))
            except BotError as error:
                del self._custom[state.seat]
                self._tell(Notice(f"{error} The {STAND_IN} bot plays on for it.", warning=True))
        if len(choices := engine.some_choices(state, 2)) == 1:
            return choices[0]
        game, player = match.game.key, match.players[state.seat]
        level = player.bot if player.bot in BOT_LEVELS else STAND_IN
        attacker = last_attacker(engine, match.log.states) if player.rival else None
        own = strategy_for(game, level, player.rival if player.bot else "", attacker)
        for strategy in (own, levels(game)[STAND_IN]):
            with suppress(BrickError):  # a server's worker has died, or has taken too long
                return await self._runner(job(strategy))
        return await in_thread(job(random_move))
