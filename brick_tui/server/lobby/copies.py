"""Giving each player of a finished game a copy of their own, to replay and review."""

import logging
import time
from collections.abc import Callable, Iterable
from contextlib import closing

from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.match import Match
from brick_tui.storage.home import Home
from brick_tui.storage.saves import SaveFolder
from brick_tui.storage.saves.slot import stem_for

LONGEST_WAIT = 3600

log = logging.getLogger(__name__)


class Copies:
    def __init__(self, home_of: Callable[[str], Home]) -> None:
        self.problems: dict[str, str] = {}
        """Why each player who lacks a copy does."""
        self._home_of = home_of
        self._wait = 1.0
        self._due = 0.0

    def take_turn(self) -> bool:
        """Whether it is time for another try. Tries grow rarer, since each opens the save."""
        if time.monotonic() < self._due:
            return False
        self._due = time.monotonic() + self._wait
        self._wait = min(2 * self._wait, LONGEST_WAIT)
        return True

    async def give(self, match: Match, owners: Iterable[str]) -> set[str]:
        """Those who now have it."""
        given = set()
        for owner in owners:
            try:
                await self._copy(match, self._home_of(owner))
            except SaveError as error:
                if self.problems.get(owner) != str(error):
                    log.warning("A finished game is not yet copied for %s: %s", owner, error)
                self.problems[owner] = str(error)
            else:
                self.problems.pop(owner, None)
                given.add(owner)
        return given

    async def _copy(self, match: Match, home: Home) -> None:
        if (home.saves / f"{stem_for(match.game.key, match.id)}.json").exists():
            return  # made just before a kill
        with closing(SaveFolder(home).new(match)) as slot:
            await in_thread(slot.prepare(match))
