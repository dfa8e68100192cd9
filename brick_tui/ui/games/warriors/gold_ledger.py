"""What a side holds and has scored, and below that the latest changes to its gold."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from brick_tui.games.warriors.ledger import Entry
from brick_tui.games.warriors.state import Purse
from brick_tui.twists import Badge
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.games.warriors.art.props import TOKEN, TRIBUTE
from brick_tui.ui.widgets.badges import badge_colour, badge_value
from brick_tui.ui.widgets.rows import TextRows
from brick_tui.ui.widgets.text import Columns, literal

MEANINGS = (
    "Tokens pay for boosts and other tricks. Every battle earns some.",
    "Tribute is earned by a knockout, and a promotion costs it.",
    "A figure in reserve pays the gold for one promotion to upgraded.",
    "Wins are battles won, and points are for the figures knocked out.",
    "Winnings are all gold won in battle, whether kept or spent.",
)
_NOTHING = Content()


class Holdings(NamedTuple):
    purse: Purse
    entries: tuple[Entry, ...] = ()
    goal: int = 0
    """The winnings that end the game, if they do."""
    counters: tuple[Badge, ...] = ()


def _fact(name: str, amount: object) -> Content:
    return literal(f"{name} ", "dim") + literal(str(amount), bold=True)


def _entry(entry: Entry) -> tuple[Content, Content]:
    ink = "good" if entry.change > 0 else "bad" if entry.change else "dim"
    return literal(entry.what), literal(f"{entry.change:+}" if entry.change else "0", ink, "", True)


class GoldLedger(TextRows):
    DEFAULT_CSS = "GoldLedger { height: 1fr; }"
    DEFAULT_CLASSES = "panel"
    holdings = reactive(Holdings(Purse(0, 0, 0, 0)))

    class Opened(Message):
        pass

    def watch_holdings(self, holdings: Holdings) -> None:
        self.border_title = literal("Gold ledger: ") + literal(
            str(holdings.purse.gold), "accent_text"
        )

    def _bricks(self, amount: int, colour: str) -> Content:
        bricks = ("▊" if self.app.skin.pixels else "#") * amount
        return (
            literal(f" {bricks}", f"{colour}_text") if amount <= self.size.width - 11 else _NOTHING
        )

    def _counters(self, counters: Sequence[Badge]) -> list[tuple[Content, Content]]:
        """Two to a row, where they fit."""
        rows: list[tuple[Content, Content]] = []
        for badge in counters:
            name = literal(
                f"{fit(badge.title, self.size.width - 5)} ", f"{badge_colour(badge)}_text"
            )
            fact = name + literal(badge_value(badge), bold=True)
            if rows and not rows[-1][1] and (rows[-1][0] + fact).cell_length < self.size.width:
                rows[-1] = rows[-1][0], fact
            else:
                rows.append((fact, _NOTHING))
        return rows

    def _facts(self) -> list[tuple[Content, Content]]:
        """Row by row, packed closer until two entries fit below them, or at least one."""
        (purse, _, goal, counters), height = self.holdings, self.size.height
        tokens, tribute = _fact("Tokens", purse.tokens), _fact("Tribute", purse.tribute)
        reserve = _fact("Reserve", purse.reserve) if purse.reserve else _NOTHING
        wins, points = _fact("Wins", purse.battles_won), _fact("Points", purse.knockout_points)
        winnings = [(_fact("Winnings", f"{purse.winnings}/{goal}"), _NOTHING)] * bool(goal)
        own = self._counters(counters)
        roomy = [
            (tokens + self._bricks(purse.tokens, TOKEN.colour), _NOTHING),
            (tribute + self._bricks(purse.tribute, TRIBUTE.colour), _NOTHING),
            *own,
            *[(reserve, _NOTHING)] * bool(reserve),
            (wins, points),
            *winnings,
        ]
        if len(roomy) + 2 <= height:
            return roomy
        packed = [(tokens, tribute), *own, *winnings, (reserve or wins, points)]
        return packed[: max(1 + len(own), height - 1)]

    def rows(self, width: int) -> list[Content]:
        height, entries = self.size.height, self.holdings.entries
        latest = [_entry(entry) for entry in entries[: -height - 1 : -1]]
        rows = self._facts() + (latest or [(literal("No gold yet", "dim"), _NOTHING)])
        return Columns(*rows[:height]).rows(width)

    def on_click(self) -> None:
        self.post_message(self.Opened())
