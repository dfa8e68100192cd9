"""The gold ledger's entries up to the move on show, worked out once."""

from brick_tui.games.warriors.ledger import Entry, Ledger
from brick_tui.games.warriors.state import CAMP
from brick_tui.match import Match
from brick_tui.ui.art.glyphs import fit, width_of


def _padded(text: str, width: int) -> str:
    text = fit(text, width - 1)
    return text + " " * (width - width_of(text))


class Accounts:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._ledger = Ledger(match.log.states[0])
        self._sizes = [len(self._ledger.entries)]
        """How many entries there were after each number of moves."""

    def entries(self, seat: int, moves: int) -> list[Entry]:
        log = self._match.log
        for index in range(len(self._sizes) - 1, moves):
            before, after = log.states[index], log.states[index + 1]
            if before.awaiting == CAMP or before.battle != after.battle or after.ending:
                self._ledger.record(before.battle, log.step(index).events)
            self._sizes.append(len(self._ledger.entries))
        so_far = self._ledger.entries[: self._sizes[moves]]
        return [self._named(entry) for entry in so_far if entry.seat == seat]

    def _named(self, entry: Entry) -> Entry:
        name = entry.figure and self._match.players[entry.seat].look(entry.figure).name
        return entry._replace(what=f"{name}, {entry.bought}") if name else entry

    def lines(self, moves: int) -> list[str]:
        lines = []
        for seat, player in enumerate(self._match.players):
            own = self.entries(seat, moves)
            lines.append(f"{_padded(player.name, 44)}{'change':>10}{'purse':>10}")
            lines += [
                f"  battle {e.battle:<5}{_padded(e.what, 30)}{e.change:>+10}{e.purse:>10}"
                for e in own
            ]
            lines += [f"  {'in all':<42}{sum(entry.change for entry in own):>10}", ""]
        return lines
