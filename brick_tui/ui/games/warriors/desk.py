"""The panels below the arena: each side's roster, ledger and dice, around the story."""

from collections.abc import Sequence

from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget

from brick_tui.ui.games.warriors.gold_ledger import GoldLedger
from brick_tui.ui.games.warriors.hands import Hand
from brick_tui.ui.games.warriors.squad_roster import SquadRoster
from brick_tui.ui.widgets.dice_tray import DiceTray, Tray


class Desk(Horizontal):
    DEFAULT_CSS = """
    Desk { height: 10; }
    Desk > .side { width: 22; }
    Desk > #middle { width: 1fr; margin: 0 1; }
    Desk #trays { height: 5; }
    Desk DiceTray { height: 100%; }
    """

    def __init__(self, story: Widget) -> None:
        self.rosters = SquadRoster(), SquadRoster()
        self.ledgers = GoldLedger(), GoldLedger()
        self._trays = DiceTray(), DiceTray()
        self._sides = [
            Vertical(*panels, classes="side")
            for panels in zip(self.rosters, self.ledgers, strict=True)
        ]
        self._dice = Horizontal(*self._trays, id="trays")
        super().__init__(self._sides[0], Vertical(self._dice, story, id="middle"), self._sides[1])

    def fit_into(self, table: Size, shopping: bool) -> None:
        """Take a share of the table, and leave the rest to the arena or the camp."""
        width, height = table
        rows = max(10, min(20, height * 3 // 8), height - max(14, width // 5))
        rows -= 2 * (shopping and height < 22)
        self.styles.height = rows
        self._dice.display = not shopping
        self._dice.styles.height = 10 if rows >= 16 and width >= 140 else 5
        for side, roster in zip(self._sides, self.rosters, strict=True):
            side.styles.width = max(22, min(38, width * 7 // 30))
            roster.styles.max_height = rows - (4 if rows < 14 else 6)
            roster.spare_rows = rows - 8

    def show_dice(self, hands: Sequence[Hand], colours: Sequence[str]) -> None:
        for tray, hand, colour in zip(self._trays, hands, colours, strict=True):
            tray.show(Tray(hand.dice, "Dice", hand.total, f"{colour}_dark", hand.signs))
