"""Odds for the moves on offer, worked out away from the screen."""

import asyncio
from contextlib import suppress
from functools import partial

from brick_tui.core.errors import BrickError
from brick_tui.match import Match
from brick_tui.ui.kit import Page

AFTER_THE_REPAINT = 0.02  # seconds; a thread that computes would slow the drawing


class Odds:
    """For one position of the match."""

    def __init__(self, page: Page, match: Match) -> None:
        self._page = page
        self._ask = partial(match.game.odds, match.engine, match.state)
        self._known: dict[str, str] = {}

    def of(self, move: str) -> str:
        if move not in self._known:
            self._known[move] = ""
            self._page.spawn(self._work_out(move))
        return self._known[move]

    async def _work_out(self, move: str) -> None:
        await asyncio.sleep(AFTER_THE_REPAINT)
        with suppress(BrickError):  # a busy server goes without
            self._known[move] = await self._page.app.runner(partial(self._ask, move))
