"""What is said of a stage before it is played: its story, its opponents and its stars."""

from collections.abc import Sequence
from functools import partial

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from brick_tui.adventure import Stage
from brick_tui.games import GAMES
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.games import GAME_UIS, draw_face
from brick_tui.ui.widgets.choices import Brick
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.reading import Reading
from brick_tui.ui.widgets.text import Line, heading, literal


def briefing(stage: Stage) -> list[Line]:
    """A lone foe is named under their picture."""
    line_up = stage.line_up if len(stage.opponents) > 1 or stage.allies or not stage.story else ""
    return [line for line in (Line(stage.story), Line(line_up, "good")) if line.text]


def _draw_host(stage: Stage, canvas: Canvas) -> None:
    """The first foe, or where there is none, the game's own picture."""
    face, below = canvas.area.centred(canvas.area.width, min(canvas.area.height, 13)).split_y(-2)
    if not stage.foes:
        GAME_UIS[stage.rules.game].draw_emblem(canvas, canvas.area, "red")
        return
    draw_face(canvas, face, stage.foes[0].look(1))
    canvas.paragraph(below, stage.foes[0].name, bold=True, align="centre")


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

    def show(self, stage: Stage, stars: int, action: str) -> None:
        """`action` labels the button. Without one, the stage is not open yet."""
        game = GAMES[stage.rules.game].title
        self.border_title = literal(f"{stage.number}. {stage.name}  ·  {game}")
        self._face.show(partial(_draw_host, stage))
        self._story.show(briefing(stage) if action else [Line("Who knows what lies ahead?", "dim")])
        self._stars.show(_star_lines(stage.stars, stars) if action else [])
        self._button.label = literal(action or "Not open yet")
        self._button.set_class(bool(action), "main")


def _star_lines(goals: Sequence[str], stars: int) -> list[Line]:
    best = heading(f"Stars: {stars} of {len(goals)}")
    return [best, *(Line(words, label="* ") for words in goals)]
