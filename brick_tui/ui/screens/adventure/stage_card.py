"""What is said of a stage before it is played: its story, its opponents and its stars."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from brick_tui.adventure import Stage
from brick_tui.core.players import Player
from brick_tui.core.rivals import RIVALS
from brick_tui.core.text import listing
from brick_tui.games import GAMES
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.games import draw_face
from brick_tui.ui.widgets.choices import Brick
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.reading import Reading
from brick_tui.ui.widgets.text import Line, heading, literal


def briefing(stage: Stage) -> list[Line]:
    styles = GAMES[stage.rules.game].character.styles
    lines = [Line(stage.story)] if stage.story else []
    if len(stage.opponents) > 1:
        beside = f" With {listing(p.name for p in stage.partners)}." if stage.partners else ""
        return [*lines, Line(f"Against {listing(p.name for p in stage.foes)}.{beside}", "good")]
    (foe,) = stage.opponents
    style = f" {styles[RIVALS[foe.rival].style].words}" if foe.rival else " is your opponent"
    return [*lines, Line(f"{foe.name}{style}.", "good")]


def _draw_foe(foe: Player, canvas: Canvas) -> None:
    face, below = canvas.area.centred(canvas.area.width, min(canvas.area.height, 13)).split_y(-3)
    draw_face(canvas, face, foe.look(1))
    rows = canvas.paragraph(below, foe.name, bold=True, align="centre")
    if foe.rival:
        canvas.line(below.row(rows), foe.bot or "", "dim", align="centre")


class StageCard(Horizontal):
    DEFAULT_CSS = """
    StageCard { height: 10; }
    StageCard > Drawing { width: 13; }
    StageCard > Reading { width: 1fr; margin-left: 1; background: transparent; }
    StageCard > Vertical { width: 24; }
    StageCard > Vertical > Reading { height: 1fr; background: transparent; }
    StageCard Brick { width: 100%; margin-bottom: 1; }
    StageCard.-roomy { height: 15; }
    StageCard.-roomy > Drawing { width: 26; }
    StageCard.-roomy > Vertical { width: 40; }
    StageCard.-roomy Reading { margin: 1 1 0 1; }
    """

    def __init__(self) -> None:
        super().__init__(classes="panel")
        self._face = Drawing(paper="panel")
        self._story = Reading()
        self._stars = Reading()
        self._button = Brick("Play", classes="main")
        self._story.can_focus = self._stars.can_focus = self._button.can_focus = False

    def compose(self) -> ComposeResult:
        yield self._face
        yield self._story
        yield Vertical(self._stars, self._button)

    def show(self, number: int, stage: Stage, stars: int, action: str) -> None:
        """`action` labels the button. Without one, the stage is not open yet."""
        self.border_title = literal(f"{number}. {stage.name}  ·  {GAMES[stage.rules.game].title}")
        self._face.show(partial(_draw_foe, stage.foes[0]))
        self._story.show(briefing(stage) if action else [Line("Who knows what lies ahead?", "dim")])
        self._stars.show(_star_lines(stage.stars, stars) if action else [])
        self._button.label = literal(action or "Not open yet")
        self._button.set_class(bool(action), "main")


def _star_lines(goals: Sequence[str], stars: int) -> list[Line]:
    best = heading(f"Stars: {stars} of {len(goals)}")
    return [best, *(Line(words, label="* ") for words in goals)]
