"""The gold ledger, up to the move on show."""

from brick_tui.games.warriors.ledger import Entry, Ledger
from brick_tui.games.warriors.state import CAMP
from brick_tui.match import Match
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect, fit, panel, width_of


class LedgerPanel:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._ledger = Ledger(match.log.states[0])
        self._sizes = [len(self._ledger.entries)]
        """How many entries there were after each number of moves."""

    def entries(self, count: int) -> list[Entry]:
        log = self.match.log
        for index in range(len(self._sizes) - 1, count):
            before, after = log.states[index], log.states[index + 1]
            if before.awaiting == CAMP or before.battle != after.battle or after.ending:
                self._ledger.record(before.battle, log.step(index).events)
            self._sizes.append(len(self._ledger.entries))
        return self._ledger.entries[: self._sizes[count]]

    def draw(self, canvas: Canvas, area: Rect, count: int) -> None:
        inside = panel(canvas, area, "Gold ledger", note="purse")
        entries = self.entries(count)[-inside.height :]
        if not entries:
            canvas.paragraph(inside, "No gold yet. Every battle pays, and the winner most.", "dim")
        digits = max((len(str(max(e.purse, abs(e.change), 100))) for e in entries), default=0)
        longest = max(width_of(player.name) for player in self.match.players)
        for row, entry in enumerate(entries):
            words, sums = inside.row(row).split_x(-(2 * digits + 3))
            name, what = words.split_x(min(longest, words.width - 13), gap=1)
            player = self.match.players[entry.seat]
            canvas.line(name, player.name, f"{SEAT_COLOURS[entry.seat]}_text")
            canvas.line(what, entry.what)
            change, purse = sums.split_x(digits + 1)
            ink = "good" if entry.change > 0 else "bad" if entry.change else "dim"
            canvas.line(change, f"{entry.change:+}", ink, align="right")
            canvas.line(purse, str(entry.purse), "accent_text", bold=True, align="right")

    def lines(self, count: int) -> list[str]:
        lines = []
        for seat, player in enumerate(self.match.players):
            name = fit(player.name, 30)
            lines.append(f"{name}{' ' * (32 - width_of(name))}{'change':>10}{'purse':>10}")
            own = [entry for entry in self.entries(count) if entry.seat == seat]
            lines += [
                f"  battle {e.battle:<5}{e.what:<18}{e.change:>+10}{e.purse:>10}" for e in own
            ]
            lines += [f"  {'in all':<30}{sum(entry.change for entry in own):>10}", ""]
        return lines
