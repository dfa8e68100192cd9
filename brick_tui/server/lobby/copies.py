"""Giving each player of a finished game a copy of their own, and any stars that it earns."""

import logging
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from functools import partial

from brick_tui.adventure import Adventure, Journey, Stage
from brick_tui.core.background import in_thread
from brick_tui.core.errors import SaveError
from brick_tui.match import Match
from brick_tui.storage.home import Home
from brick_tui.storage.saves import SaveFolder
from brick_tui.storage.saves.results import Results, result_of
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

    async def give(
        self,
        match: Match,
        seats: Mapping[str, Sequence[int]],
        stage: tuple[Adventure, Stage] | None,
    ) -> set[str]:
        """Those of the seats' owners who now have it."""
        given = set()
        for owner in seats:
            home = self._home_of(owner)
            try:
                if stage is not None:
                    for seat in seats[owner]:
                        await in_thread(partial(_award, home, *stage, match, seat))
                await _copy(home, match)
            except SaveError as error:
                if self.problems.get(owner) != str(error):
                    log.warning("A finished game is not yet copied for %s: %s", owner, error)
                self.problems[owner] = str(error)
            else:
                self.problems.pop(owner, None)
                given.add(owner)
        return given


def _award(home: Home, adventure: Adventure, stage: Stage, match: Match, seat: int) -> None:
    Journey(home, adventure, match.players[seat].name).award(stage, match)


async def _copy(home: Home, match: Match) -> None:
    if not (home.saves / f"{stem_for(match.game.key, match.id)}.json").exists():
        with closing(SaveFolder(home).new(match)) as slot:
            await in_thread(slot.prepare(match))
    elif result := result_of(match):  # an earlier try wrote the save, and may have got no further
        await in_thread(partial(Results(home).add, result))
