"""The panels below the arena: each side's roster, ledger and dice, around the story."""

from textual.containers import Horizontal, Vertical
from textual.geometry import Size
from textual.reactive import reactive
from textual.widget import Widget

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.games.warriors.art.spoils import Spoils, draw_spoils
from brick_tui.ui.games.warriors.art.stage import UPRIGHT_FROM
from brick_tui.ui.games.warriors.gold_ledger import GoldLedger
from brick_tui.ui.games.warriors.squad_roster import SquadRoster
from brick_tui.ui.widgets.bars import Heading
from brick_tui.ui.widgets.dice_tray import DiceTray
from brick_tui.ui.widgets.story import Story

_CROWD = 10  # figures; more need four columns
_FACE_FROM = 46  # columns between the two sides


class SideTray(DiceTray):
    """Between battles it holds what the last one paid, which the camp would otherwise hide."""

    spoils = reactive[Spoils | None](None)

    def draw(self, canvas: Canvas) -> None:
        if self.spoils:
            draw_spoils(canvas, self.spoils, self.tray.colour)
        else:
            super().draw(canvas)


class Dashboard(Horizontal):
    # The containers only place the panels. Hidden, they are not painted under them at each key.
    DEFAULT_CSS = """
    Dashboard { height: 10; visibility: hidden; }
    Dashboard > .side > *, Dashboard Story, Dashboard Picture { visibility: visible; }
    Dashboard > .side { width: 22; }
    Dashboard > #middle { width: 1fr; margin: 0 1; }
    Dashboard #trays { height: 5; }
    Dashboard DiceTray { height: 100%; }
    Dashboard RivalFace { dock: right; height: 100%; margin-left: 1; }
    Dashboard RivalFace.-below { dock: bottom; width: 100%; height: 6; margin: 0; }
    """

    def __init__(self, story: Story, face: Widget | None) -> None:
        self.headings = Heading(""), Heading("")
        self.rosters = SquadRoster(), SquadRoster()
        self.ledgers = GoldLedger(), GoldLedger()
        self.trays = SideTray(), SideTray()
        self._face = face
        self._sides = [
            Vertical(*panels, classes="side")
            for panels in zip(self.headings, self.rosters, self.ledgers, strict=True)
        ]
        self._dice = Horizontal(*self.trays, id="trays")
        self._shape = 0, 0, 0, 0
        middle = Vertical(self._dice, story, *filter(None, [face]), id="middle")
        super().__init__(self._sides[0], middle, self._sides[1])

    def fit_into(self, table: Size, largest_squad: int) -> Size:
        """Take a share of the table, and leave the rest to the arena. Returns a roster's room."""
        width, height = table
        is_tall = height >= UPRIGHT_FROM + 16
        arena = max(14, width // 5, (UPRIGHT_FROM + 2) * is_tall)
        rows = max(8, min(10, height - 10), min(20 - 6 * is_tall, height * 3 // 8), height - arena)
        wide = max(26 if largest_squad > _CROWD else 22, min(38, width * 7 // 30))
        middle = width - 2 * wide - 2
        is_wide = middle >= _FACE_FROM
        has_face = self._face is not None and (is_wide or rows >= 18)
        dice = 10 if rows >= 16 and width >= 140 else 5 if rows > 8 else 4
        if (rows, wide, dice, middle) != self._shape:
            self._shape = rows, wide, dice, middle
            self.styles.height, self._dice.styles.height = rows, dice
            for side in self._sides:
                side.styles.width = wide
            if self._face:
                self._face.display = has_face
                self._face.set_class(not is_wide, "-below")
        return Size(wide, rows - (5 if rows < 14 else 7))
