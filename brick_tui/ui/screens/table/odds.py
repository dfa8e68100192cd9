"""Odds for the moves on offer, worked out away from the screen."""

import asyncio
from contextlib import suppress
from functools import partial

from brick_tui.core.errors import BrickError
from brick_tui.ui.screens.table.match_screen import MatchScreen

AFTER_THE_REPAINT = 0.03  # seconds; a thread that computes would slow the drawing


class KnownOdds:
    """For one position of the match."""

    def __init__(self, screen: MatchScreen) -> None:
        match = screen.match
        self._screen = screen
        self._state = match.state
        self._ask = partial(match.game.odds, match.engine, match.state)
        self._known: dict[str, str] = {}

    def of(self, move: str) -> str:
        if move not in self._known:
            self._known[move] = ""
            self._screen.spawn(self._work_out(move))
        return self._known[move]

    async def _work_out(self, move: str) -> None:
        await asyncio.sleep(AFTER_THE_REPAINT)
        if self._state is self._screen.match.state:
            with suppress(BrickError):  # a busy server goes without
                self._known[move] = await self._screen.app.runner(partial(self._ask, move))
                self._screen.update()
