"""Every change to each side's gold. A side's entries add up to its purse."""

from collections.abc import Iterable
from typing import NamedTuple

from brick_tui.core.engine import Event
from brick_tui.games.warriors.ranks import BASIC
from brick_tui.games.warriors.state import (
    BattleEnded,
    Overflowed,
    Promoted,
    Recruited,
    Rewarded,
    State,
)
from brick_tui.twists import Acted


class Entry(NamedTuple):
    battle: int
    seat: int
    what: str
    change: int
    purse: int
    figure: int = 0
    """The number of the figure that was bought, if any, and what its rank is called."""
    bought: str = ""


class Ledger:
    def __init__(self, opening: State) -> None:
        self.entries: list[Entry] = []
        self._purses = [0, 0]
        self._winner: int | None = None
        for seat, side in enumerate(opening.sides):
            if side.purse.gold:
                self._enter(opening.battle, seat, "starting gold", side.purse.gold)

    def record(self, battle: int, events: Iterable[Event]) -> None:
        for event in events:
            match event:
                case BattleEnded(_, winner):
                    self._winner = winner
                case Rewarded(seat, gold):
                    result = {seat: "won", None: "drew"}.get(self._winner, "lost")
                    self._enter(battle, seat, f"{result} battle", gold)
                case Overflowed(seat, "gold", lost):
                    self._enter(battle, seat, "over limit", -lost)
                case Promoted(seat, number, gold=gold, title=title):
                    self._enter(battle, seat, f"{title} {number}", -gold, number, title)
                case Recruited(seat, number, gold, rank, title=title):
                    what = "recruit" if rank == BASIC else f"hired {title}"
                    self._enter(battle, seat, f"{what} {number}", -gold, number, title)
                case Acted(title=title, changes=changes):
                    for change in changes:
                        if (change.of, change.key) == ("player", "gold"):
                            self._enter(battle, change.thing, title, change.after - change.before)

    def _enter(
        self, battle: int, seat: int, what: str, change: int, figure: int = 0, bought: str = ""
    ) -> None:
        self._purses[seat] += change
        self.entries.append(Entry(battle, seat, what, change, self._purses[seat], figure, bought))
