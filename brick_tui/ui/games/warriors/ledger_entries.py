"""The gold ledger's entries up to the move on show, worked out once."""

from brick_tui.games.warriors.ledger import Entry, Ledger
from brick_tui.games.warriors.state import CAMP, State
from brick_tui.match import Match
from brick_tui.ui.art.glyphs import fit, width_of

Entries = tuple[Entry, ...]


def _may_enter(before: State, after: State) -> bool:
    """Most moves cannot touch the ledger, and need not be played again to find that out."""
    purses = zip(before.sides, after.sides, strict=True)
    paid = any(old.purse.gold != new.purse.gold for old, new in purses)
    return paid or before.awaiting == CAMP or before.battle != after.battle or bool(after.ending)


def _padded(text: str, width: int) -> str:
    text = fit(text, width - 1)
    return text + " " * (width - width_of(text))


class LedgerEntries:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._ledger = Ledger(match.log.states[0])
        self._so_far = [self._with([(), ()], self._ledger.entries)]
        """Each side's entries after each number of moves."""

    def _with(self, sides: list[Entries], new: list[Entry]) -> list[Entries]:
        return [
            own + tuple(self._named(entry) for entry in new if entry.seat == seat)
            for seat, own in enumerate(sides)
        ]

    def of(self, seat: int, moves: int) -> Entries:
        log = self._match.log
        for index in range(len(self._so_far) - 1, moves):
            before, after = log.states[index], log.states[index + 1]
            entered = len(self._ledger.entries)
            if _may_enter(before, after):
                self._ledger.record(before.battle, log.step(index).events)
            self._so_far.append(self._with(self._so_far[-1], self._ledger.entries[entered:]))
        return self._so_far[moves][seat]

    def _named(self, entry: Entry) -> Entry:
        name = entry.figure and self._match.players[entry.seat].look(entry.figure).name
        return entry._replace(what=f"{name}, {entry.bought}") if name else entry

    def lines(self, moves: int) -> list[str]:
        lines = []
        for seat, player in enumerate(self._match.players):
            own = self.of(seat, moves)
            lines.append(f"{_padded(player.name, 44)}{'change':>10}{'purse':>10}")
            lines += [
                f"  battle {e.battle:<5}{_padded(e.what, 30)}{e.change:>+10}{e.purse:>10}"
                for e in own
            ]
            lines += [f"  {'in all':<42}{sum(entry.change for entry in own):>10}", ""]
        return lines
