"""What a side holds and has scored, and below that the latest changes to its gold."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from textual.message import Message

from brick_tui.games.warriors.ledger import Entry
from brick_tui.games.warriors.state import Purse
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.panels import panel
from brick_tui.ui.games.warriors.art.props import TOKEN, TRIBUTE
from brick_tui.ui.widgets.picture import Picture

_TOKENS = "Tokens pay for boosts and other tricks. Every battle earns some."
_TRIBUTE = "A knockout earns tribute, and a promotion costs it."
_RESERVE = "A figure in reserve pays the gold for one promotion to upgraded."
_WON = "Battles won."
_KNOCKOUTS = "Points for the figures knocked out."
_WINNINGS = "All gold won in battle, kept or spent, and the sum that ends the game."
_ENTRY = "Click to read the whole ledger."


class _Fact(NamedTuple):
    name: str
    amount: int | str
    tip: str
    colour: str = ""
    """Of the bricks that count it."""

    @property
    def width(self) -> int:
        return len(f"{self.name} {self.amount}")


def _facts(purse: Purse, goal: int, room: Rect) -> list[list[_Fact]]:
    """Row by row, packed closer until two entries fit below them, or at least one."""
    tokens = _Fact("Tokens", purse.tokens, _TOKENS, TOKEN.colour)
    tribute = _Fact("Tribute", purse.tribute, _TRIBUTE, TRIBUTE.colour)
    reserve = [_Fact("Reserve", purse.reserve, _RESERVE)] * bool(purse.reserve)
    won = _Fact("Battles", purse.battles_won, _WON)
    points = _Fact("KO pts", purse.knockout_points, _KNOCKOUTS)
    winnings = [_Fact("Winnings", f"{purse.winnings}/{goal}", _WINNINGS)] * bool(goal)
    rows = list(filter(None, [[tokens], [tribute], reserve, [won, points], winnings]))
    if len(rows) + 2 <= room.height:
        return rows
    score = [won._replace(name="Won"), points._replace(name="KO"), *reserve]
    if sum(fact.width + 1 for fact in score) > room.width + 1:
        score[-1] = score[-1]._replace(name=score[-1].name[:3])
    rows = list(filter(None, [[tokens, tribute], score if reserve else [won, points], winnings]))
    if len(rows) >= room.height and winnings:
        del rows[1]  # the arena has the score, and the camp the reserve
    return rows[: max(1, room.height - 1)]


def _draw_facts(canvas: Canvas, row: Rect, facts: Sequence[_Fact]) -> None:
    x, spare = row.x, row.width - sum(fact.width for fact in facts)
    for fact in facts:
        place = Rect(x, row.y, fact.width, 1)
        x = canvas.text(x, row.y, f"{fact.name} ", "dim")
        x = canvas.text(x, row.y, str(fact.amount), bold=True)
        room = spare // len(facts) - 1
        if fact.colour and isinstance(fact.amount, int) and fact.amount <= room:
            bricks = ("▊" if canvas.skin.pixels else "#") * fact.amount
            canvas.text(x + 1, row.y, bricks, f"{fact.colour}_text")
        canvas.zone(place, tip=fact.tip)
        x += max(1, spare // len(facts) + 1 if fact.colour else spare // max(1, len(facts) - 1))


class GoldLedger(Picture):
    class Opened(Message):
        pass

    _given: tuple[Purse, Sequence[Entry], int] | None = None

    def show_purse(self, purse: Purse, entries: Sequence[Entry], goal: int = 0) -> None:
        """`goal` is the winnings that end the game, if they do."""
        if (purse, entries, goal) != self._given:
            self._given = purse, entries, goal
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self._given is None:
            return
        purse, entries, goal = self._given
        canvas.zone(canvas.area, partial(self.post_message, self.Opened()), tip=_ENTRY)
        inside = panel(canvas, canvas.area, "Gold ledger")
        canvas.line(inside.row(0)._replace(y=0), f"${purse.gold}", "accent_text", "", True, "right")
        facts = _facts(purse, goal, inside)
        for index, row in enumerate(facts):
            _draw_facts(canvas, inside.row(index), row)
        below = inside.split_y(len(facts))[1]
        if not entries:
            canvas.line(below, "No gold yet", "dim")
        for index, entry in zip(range(below.height), reversed(entries), strict=False):
            change = f"{entry.change:+}" if entry.change else "$0"
            ink = "good" if entry.change > 0 else "bad" if entry.change else "dim"
            what, amount = below.row(index).split_x(-len(change), gap=1)
            canvas.line(what, entry.what)
            canvas.line(amount, change, ink, bold=True)
