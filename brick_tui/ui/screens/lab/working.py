"""A screen that has work done by the app's runner, and builds a wall while it waits."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical
from textual.reactive import reactive
from textual.widgets import Button, ProgressBar, Static

from brick_tui.core.errors import BrickError
from brick_tui.lab.work import Work, finish_with
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.palette import SEAT_COLOURS
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.widgets.choices import Brick, Bricks
from brick_tui.ui.widgets.picture import Picture
from brick_tui.ui.widgets.text import literal

T = TypeVar("T")

_COURSES, _BRICKS, _BRICK_WIDTH = 5, 8, 6


class Wall(Picture):
    DEFAULT_CSS = f"Wall {{ height: {_COURSES}; margin: 1 0; }}"
    laid = reactive(0)

    def draw(self, canvas: Canvas) -> None:
        wall = canvas.area.centred(_BRICKS * _BRICK_WIDTH + _BRICK_WIDTH // 2 - 1, _COURSES)
        for number in range(_COURSES * _BRICKS):
            course, place = divmod(number, _BRICKS)
            x = wall.x + place * _BRICK_WIDTH + course % 2 * _BRICK_WIDTH // 2
            y, is_laid = wall.bottom - 1 - course, number < self.laid
            colour = SEAT_COLOURS[(place + 3 * course) % len(SEAT_COLOURS)]
            if canvas.skin.pixels:
                canvas.text(x, y, "▆" * (_BRICK_WIDTH - 1), colour if is_laid else "raised")
            elif is_laid:
                canvas.text(x, y, "[____]", f"{colour}_text")


class Workshop(Vertical):
    """What is being done and how far it has come, or else why it stopped."""

    DEFAULT_CSS = """
    Workshop { align: center middle; }
    Workshop > Static, Workshop > Wall, Workshop > ProgressBar, Workshop > Bricks { width: 60; }
    Workshop > Static { text-align: center; }
    Workshop > ProgressBar { padding: 0 4; }
    Workshop Bar { width: 1fr; }
    Workshop > Bricks { margin-top: 1; display: none; }
    Workshop.-stopped > Bricks { display: block; }
    Workshop.-stopped > Wall, Workshop.-stopped > ProgressBar { display: none; }
    """

    def compose(self) -> ComposeResult:
        yield Static()
        yield Wall()
        yield ProgressBar(1.0, show_eta=False)
        yield Bricks(Brick("Try again", "again"))

    def announce(self, text: str, is_problem: bool = False) -> None:
        self.set_class(is_problem, "-stopped")
        self.query_one(Static).update(literal(text, "bad" if is_problem else "", bold=True))
        self.advance(0)
        if is_problem:
            self.query_one(Brick).focus()

    def advance(self, done: float) -> None:
        self.query_one(Wall).laid = round(done * _COURSES * _BRICKS)
        self.query_one(ProgressBar).update(progress=done)


class WorkingScreen(BrickScreen[T]):
    """Compose a `Workshop`, and give the class `result` to what takes its place."""

    DEFAULT_CSS = """
    WorkingScreen > .result, WorkingScreen.-done > Workshop { display: none; }
    WorkingScreen.-done > .result { display: block; }
    """
    BINDINGS: ClassVar[list[BindingType]] = [Binding("r", "try_again", "try again")]
    AUTO_FOCUS = ""

    _task_to_repeat: tuple[str, Callable[[], Work[Any]], Callable[[Any], object]] | None = None

    @property
    def is_done(self) -> bool:
        return self.has_class("-done")

    @work(exclusive=True, description="")
    async def work_on(
        self, caption: str, task: Callable[[], Work[Any]], show: Callable[[Any], object]
    ) -> None:
        """In place of any work that is going on."""
        workshop, self._task_to_repeat = self.query_one(Workshop), None
        self.remove_class("-done")
        self.set_focus(None)
        workshop.announce(caption)
        self.refresh_bindings()
        try:
            found = await finish_with(self.app.runner, task(), workshop.advance)
        except BrickError as error:
            self._task_to_repeat = caption, task, show
            workshop.announce(str(error), is_problem=True)
        else:
            self.add_class("-done")
            show(found)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "try_again" or self._task_to_repeat is not None

    def action_try_again(self) -> None:
        if self._task_to_repeat:
            self.work_on(*self._task_to_repeat)

    def on_button_pressed(self, event: Button.Pressed) -> None:
        if event.button.id == "again":
            self.action_try_again()
