"""Where the board and the panels go, in a window of any shape."""

from collections.abc import Sequence

from textual.containers import Container, Horizontal, Vertical
from textual.geometry import Size
from textual.widget import Widget

from brick_tui.core.players import Player
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.games.creep.board import LABEL_WIDTH, place_board
from brick_tui.ui.games.creep.grid import Grid, cell_size
from brick_tui.ui.games.creep.houses import Houses
from brick_tui.ui.games.creep.legend import Legend
from brick_tui.ui.widgets.buttons import ButtonRow, rows_for
from brick_tui.ui.widgets.dice_tray import DiceTray
from brick_tui.ui.widgets.story import Story

NARROWEST, WIDEST = 33, 66
FACE_WIDTH = 16
TRAY_ROWS, STORY_ROWS = 6, 5


class Panels(Container):
    """Beside the board, or beneath it where that makes the squares larger."""

    # The containers only place the panels. Hidden, they are not painted under them at each key.
    DEFAULT_CSS = """
    Panels { width: 33; visibility: hidden; }
    Panels Picture, Panels Houses { visibility: visible; }
    Panels > Vertical, Panels Horizontal { height: auto; }
    Panels RivalFace { margin-right: 1; }
    Panels.-roomy { padding: 1 1 0 0; }
    Panels.-roomy Houses { margin: 1 0; }
    Panels.-roomy Legend { margin-bottom: 1; }
    Panels.-beneath { layout: horizontal; }
    Panels.-beneath > Story { margin-left: 1; }
    """

    def __init__(
        self, engine: CreepEngine, players: Sequence[Player], story: Story, face: Widget | None
    ) -> None:
        self.tray, self.buttons, self.houses = DiceTray(), ButtonRow(), Houses(engine, players)
        self.buttons.paper = "panel"
        self._engine, self._face, self._legend = engine, face, Legend(engine)
        top = Horizontal(face, self.tray) if face else self.tray
        super().__init__(Vertical(top, self.buttons, self.houses, self._legend), story)

    def fit_into(self, room: Size) -> bool:
        """Returns whether they are to go beneath the board."""
        board, buttons = self._engine.board, self.buttons.buttons
        listed = self._engine.seats + 1
        fewest = TRAY_ROWS + listed + min(2, len(buttons))
        beside = Grid(board)
        place_board(Rect(0, 0, room.width - NARROWEST, room.height), beside, -1)
        above = cell_size(board, room.width - LABEL_WIDTH, room.height - 1 - fewest)
        if beneath := above > beside.cell and room.height > 30:
            width, height = room.width, room.height - 1 - above[1] * board.height
            column = width // 2
        else:
            spare = room.width - beside.cell[0] * board.width - LABEL_WIDTH - 4
            column = width = min(WIDEST, max(NARROWEST, spare))
            height = room.height
        roomy = height > 30 and not beneath
        self.styles.width, self.styles.height = width, height
        self.set_class(roomy, "-roomy").set_class(beneath, "-beneath")
        if self._face:
            self._face.display = column >= NARROWEST + FACE_WIDTH
        tray = TRAY_ROWS if not roomy else 10 if column >= WIDEST and not self._face else 7
        left = height - tray - listed - 4 * roomy - STORY_ROWS * (not beneath)
        rows = min(rows_for(buttons, column - roomy), max(1, left))
        self.tray.styles.height, self.buttons.styles.height = tray, rows
        self.buttons.display = bool(rows)
        fits = 1 < self._legend.rows_needed <= left - rows - 2 * (not beneath)
        self._legend.display = fits and column > NARROWEST
        return beneath
