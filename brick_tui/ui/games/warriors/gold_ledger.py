"""What a side holds and has scored, and below that every change to its gold, the latest first."""

from collections.abc import Iterator, Sequence

from textual import events
from textual.content import Content
from textual.message import Message

from brick_tui.games.warriors.ledger import Entry
from brick_tui.games.warriors.state import Purse
from brick_tui.ui.games.warriors.art.props import TOKEN, TRIBUTE
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.text import Columns, literal

MOST_ENTRIES = 30  # the rest are a click away
_MOST_BRICKS = 5
_TOKENS = "Tokens pay for boosts and other tricks. Every battle earns some."
_TRIBUTE = "A knockout earns tribute, and a promotion costs it."
_RESERVE = "A figure in reserve pays the gold for one promotion to upgraded."
_SCORE = "Battles won, and points for the figures knocked out."
_WINNINGS = "All gold won in battle, kept or spent, and the sum that ends the game."
_ENTRY = "Click to read the whole ledger."


def _number(name: str, amount: object) -> Content:
    return literal(f"{name} ", "dim") + literal(str(amount), bold=True)


class GoldLedger(Choices, can_focus=False):
    SCOPED_CSS = False  # the app has the class -lines
    DEFAULT_CSS = """
    GoldLedger { height: 1fr; max-height: 100%; background: $panel; border-top: panel $raised;
                 border-title-color: $accent-text; border-title-background: $raised;
                 border-title-style: bold; scrollbar-color: $line; overflow-y: scroll; }
    .-lines GoldLedger { border-top: solid $line; border-title-color: $accent-text;
                         border-title-background: $panel; }
    GoldLedger > .option-list--option { padding: 0 0 0 1; }
    GoldLedger > .option-list--option-hover { background: $panel; }
    """

    class Opened(Message):
        pass

    def __init__(self, id: str | None = None) -> None:
        super().__init__(id=id)
        self._given: object = None
        self._tips: list[str] = []

    def show_purse(self, purse: Purse, entries: Sequence[Entry], goal: int = 0) -> None:
        """`goal` is the winnings that end the game, if they do."""
        entries = entries[-MOST_ENTRIES:]
        if (purse, entries, goal) == self._given:
            return
        self._given = purse, entries, goal
        self.border_title = literal(f"Gold ledger  ${purse.gold}")
        rows = list(self._rows(purse, entries, goal))
        self._tips = [tip for _, _, tip in rows]
        options = [Columns((left, right)) for left, right, _ in rows]
        if len(options) != self.option_count:
            self.set_options(options)
            return
        for index, option in enumerate(options):  # which spares a layout of the screen
            self.replace_option_prompt_at_index(index, option)

    def _bricks(self, amount: int, colour: str) -> Content:
        brick = "#" if self.app.has_class("-lines") else "▊"
        return literal(f" {brick * min(amount, _MOST_BRICKS)}".rstrip(), f"{colour}_text")

    def _rows(
        self, purse: Purse, entries: Sequence[Entry], goal: int
    ) -> Iterator[tuple[Content, Content, str]]:
        nothing = Content()
        yield (
            _number("Tokens ", purse.tokens) + self._bricks(purse.tokens, TOKEN.colour),
            nothing,
            _TOKENS,
        )
        tribute = _number("Tribute", purse.tribute) + self._bricks(purse.tribute, TRIBUTE.colour)
        yield tribute, nothing, _TRIBUTE
        if purse.reserve:
            yield _number("Reserve", purse.reserve), nothing, _RESERVE
        yield (
            _number("Battles", purse.battles_won),
            _number("KO pts", purse.knockout_points),
            _SCORE,
        )
        if goal:
            yield (
                literal("Winnings", "dim"),
                literal(f"{purse.winnings}/{goal}", bold=True),
                _WINNINGS,
            )
        for entry in reversed(entries):
            ink = "good" if entry.change > 0 else "bad" if entry.change else "dim"
            yield literal(entry.what), literal(f"{entry.change:+}", ink, bold=True), _ENTRY

    def on_mouse_move(self, event: events.MouseMove) -> None:
        event.prevent_default()
        index = event.style.meta.get("option", -1)
        self.tooltip = self._tips[index] if index in range(len(self._tips)) else _ENTRY

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        self.post_message(self.Opened())
