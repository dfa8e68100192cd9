"""The arena: the duel, the two benches, and the buttons for what the fighter can do."""

from dataclasses import dataclass

from textual.message import Message
from textual.reactive import reactive

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import width_of
from brick_tui.ui.games.warriors.art.arena import draw_arena, plan_of
from brick_tui.ui.games.warriors.art.stage import Stage
from brick_tui.ui.widgets.buttons import Button, draw_buttons
from brick_tui.ui.widgets.picture import Picture

_FEWEST_CLEAR = 38  # columns kept for buttons, so that the purses beside them seldom move


class Arena(Picture):
    stage = reactive[Stage | None](None)
    buttons = reactive[tuple[Button, ...]](())
    cursor = reactive("")

    @dataclass
    class Clicked(Message):
        """On a figure, or with number 0, anywhere else."""

        seat: int = 0
        number: int = 0

    def draw(self, canvas: Canvas) -> None:
        stage, buttons, area = self.stage, self.buttons, canvas.area
        if stage is None:
            return
        self._answer(canvas, area)
        clear = max(_FEWEST_CLEAR, sum(width_of(button.caption) + 7 for button in buttons))
        for (seat, number), place in draw_arena(canvas, stage, clear).items():
            self._answer(
                canvas, place, seat, number, stage.corners[seat].squad[number - 1].described
            )
        ground = plan_of(canvas, stage).foreground
        tall, rows = ground >= 2, max(2, ground - 2)
        draw_buttons(
            canvas, area.row(-rows - tall, rows), buttons, self.cursor, self.post_message, tall
        )

    def _answer(
        self, canvas: Canvas, area: Rect, seat: int = 0, number: int = 0, tip: str = ""
    ) -> None:
        canvas.zone(area, lambda: self.post_message(self.Clicked(seat, number)), tip=tip)
