"""The panels below the arena: each side's roster, ledger and dice, around the story."""

from collections.abc import Sequence
from functools import partial

from textual.containers import Horizontal, Vertical
from textual.geometry import Size

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.games.warriors.art.spoils import Spoils, draw_spoils
from brick_tui.ui.games.warriors.gold_ledger import GoldLedger
from brick_tui.ui.games.warriors.hands import Hand
from brick_tui.ui.games.warriors.squad_roster import SquadRoster
from brick_tui.ui.widgets.dice_tray import DiceTray, Tray
from brick_tui.ui.widgets.story import Story

_CROWD = 10  # figures; more need four columns


class SideTray(DiceTray):
    """Between battles it holds what the last one paid, which the camp would otherwise hide."""

    def __init__(self, seat: int) -> None:
        super().__init__()
        self._seat = seat
        self._spoils: Spoils | None = None

    def show_hand(self, hand: Hand, colour: str) -> None:
        self.show(Tray(hand.dice, "Dice", hand.total, f"{colour}_dark", hand.signs))
        if hand.spoils != self._spoils:
            self._spoils = hand.spoils
            self.redraw()

    def draw(self, canvas: Canvas) -> None:
        if self._spoils:
            draw_spoils(canvas, self._spoils, self.tray.colour)
        elif len(self.tray.dice) == 2:  # they fill the tray, and would touch the other side's
            own = Canvas(canvas.area.width - 1, canvas.area.height, canvas.skin)
            super().draw(own)
            canvas.paste(self._seat, 0, own)
            canvas.zone(canvas.area, partial(self.post_message, self.Clicked(None)))
        else:
            super().draw(canvas)


class Desk(Horizontal):
    # The containers only place the panels. Hidden, they are not painted under them at each key.
    DEFAULT_CSS = """
    Desk { height: 10; visibility: hidden; }
    Desk SquadRoster, Desk Picture { visibility: visible; }
    Desk > .side { width: 22; }
    Desk > #middle { width: 1fr; margin: 0 1; }
    Desk #trays { height: 5; }
    Desk DiceTray { height: 100%; }
    """

    def __init__(self, story: Story) -> None:
        self.rosters = SquadRoster(), SquadRoster()
        self.ledgers = GoldLedger(), GoldLedger()
        self._trays = SideTray(0), SideTray(1)
        self._story = story
        self._sides = [
            Vertical(*panels, classes="side")
            for panels in zip(self.rosters, self.ledgers, strict=True)
        ]
        self._dice = Horizontal(*self._trays, id="trays")
        self._shape = 0, 0, 0
        super().__init__(self._sides[0], Vertical(self._dice, story, id="middle"), self._sides[1])

    def fit_into(self, table: Size, largest_squad: int) -> None:
        """Take a share of the table, and leave the rest to the arena or the camp."""
        width, height = table
        rows = max(10, min(20, height * 3 // 8), height - max(14, width // 5))
        wide = max(26 if largest_squad > _CROWD else 22, min(38, width * 7 // 30))
        spare = rows - self._story.advice_rows(width - 2 * wide - 2)
        dice = next((n for n in (10 * (rows >= 16 and width >= 140), 5, 4) if 0 < n <= spare), 2)
        if (rows, wide, dice) == self._shape:
            return
        self._shape = rows, wide, dice
        self.styles.height, self._dice.styles.height = rows, dice
        for side, roster in zip(self._sides, self.rosters, strict=True):
            side.styles.width = wide
            roster.fit_into(wide, rows - (5 if rows < 14 else 7))

    def show_dice(self, hands: Sequence[Hand], colours: Sequence[str]) -> None:
        for tray, hand, colour in zip(self._trays, hands, colours, strict=True):
            tray.show_hand(hand, colour)
