"""A page that has work done by the app's runner, and builds a wall while it waits."""

from typing import Generic, TypeVar

from brick_tui.core.errors import BrickError
from brick_tui.lab.work import Work, finish_with
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Key, Page, Rect, button

T = TypeVar("T")

_COURSES, _BRICKS, _BRICK_WIDTH = 4, 8, 6


class WorkingPage(Page, Generic[T]):
    waiting_for = ""
    """A line on what is being done."""

    def __init__(self) -> None:
        self.result: T | None = None
        self.done = 0.0
        self.problem = ""

    def work(self) -> Work[T]:
        raise NotImplementedError

    def finished(self, result: T) -> None:
        self.result = result

    def opened(self) -> None:
        self.start()

    def start(self) -> None:
        self.done, self.problem = 0.0, ""
        self.spawn(self._run())

    async def _run(self) -> None:
        try:
            self.finished(await finish_with(self.app.runner, self.work(), self._advance))
        except BrickError as error:
            self.problem = str(error)

    def _advance(self, done: float) -> None:
        self.done = done
        self.redraw()

    def waiting_keys(self) -> list[Key]:
        return [Key("enter r", "try again", self.start)] if self.problem else []

    def draw_waiting(self, canvas: Canvas, body: Rect) -> None:
        middle = body.centred(60, _COURSES + 6)
        if self.problem:
            rows = canvas.paragraph(middle, self.problem, "bad", bold=True, align="centre")
            button(canvas, middle.row(rows + 1).centred(17, 1), "Try again", self.start, True)
            return
        canvas.line(middle, self.waiting_for, bold=True, align="centre")
        wall = middle.row(2, _COURSES).centred(_BRICKS * _BRICK_WIDTH, _COURSES)
        for number in range(_COURSES * _BRICKS):
            course, place = divmod(number, _BRICKS)
            x = wall.x + place * _BRICK_WIDTH + (course % 2) * _BRICK_WIDTH // 2 - 1
            laid = number < self.done * _COURSES * _BRICKS
            colour = SEAT_COLOURS[(place + 2 * course) % len(SEAT_COLOURS)] if laid else "raised"
            if canvas.skin.pixels:
                canvas.text(x, wall.bottom - 1 - course, "▆" * (_BRICK_WIDTH - 1), colour)
            elif laid:
                canvas.text(x, wall.bottom - 1 - course, "[____]", f"{colour}_text")
        canvas.line(middle.row(_COURSES + 3), f"{self.done:.0%}", "dim", align="centre")
