"""The board, as a widget: it shows a frame, and says which square the mouse is on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from textual import events
from textual.message import Message
from textual.reactive import reactive

from brick_tui.core.players import Player
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.ui.art.backdrop import backdrop
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.scenery import SCENERIES
from brick_tui.ui.games.creep import prompts
from brick_tui.ui.games.creep.art.creepers import draw_creeper
from brick_tui.ui.games.creep.baseplate import Baseplate, Lights
from brick_tui.ui.games.creep.grid import Grid, cell_size
from brick_tui.ui.games.creep.motion import Frame, draw_motion
from brick_tui.ui.widgets.picture import Picture
from brick_tui.ui.widgets.text import literal

LABEL_WIDTH = 2
FEWEST_FOR_SCENERY = 3  # rows


def place_board(area: Rect, grid: Grid, follow: int) -> Rect:
    """In the middle, with its labels unless they would leave no room for pictures."""
    board, (width, height) = grid.board, area.size

    def may_have(columns: int, rows: int) -> bool:
        size = cell_size(board, width - columns, height - rows)
        return size[1] > 1 or size == cell_size(board, width, height)

    left, top = LABEL_WIDTH * may_have(LABEL_WIDTH, 0), may_have(0, 1)
    size = grid.fit(width - left, height - top, follow)
    whole = area.centred(size.width + left, size.height + top)
    return size._replace(x=whole.x + left, y=whole.y + top)


def draw_labels(
    canvas: Canvas, area: Rect, grid: Grid, pan: Callable[[int, int], object] = lambda *_: None
) -> None:
    """Letters above and numbers beside, with an arrow where more lies beyond."""
    (across, down), window, board = grid.cell, grid.window, grid.board
    for column in range(window.width):
        way = -(column == 0 and window.x > 0) or (
            column == window.width - 1 and window.right < board.width
        )
        place = Rect(area.x + column * across, area.y - 1, across, 1)
        label = " →←"[way] if way else chr(ord("a") + window.x + column)
        canvas.line(place, label, "accent_text" if way else "dim", align="centre")
        canvas.zone(place, partial(pan, 4 * way, 0))
    for row in range(window.height):
        way = -(row == 0 and window.y > 0) or (
            row == window.height - 1 and window.bottom < board.height
        )
        place = Rect(area.x - LABEL_WIDTH, area.y + row * down + (down - 1) // 2, LABEL_WIDTH, 1)
        label = " ↓↑"[way] if way else str(window.y + row + 1)
        canvas.line(place, label, "accent_text" if way else "dim")
        canvas.zone(place, partial(pan, 0, 4 * way))
    if grid.scrolls:
        canvas.zone(area, scroll=lambda by: pan(0, 2 * by))


class Sight(NamedTuple):
    frame: Frame
    lights: Lights = Lights()
    follow: int = -1
    """The square that a map too large to show whole scrolls to."""


class Board(Picture):
    sight = reactive[Sight](None)  # type: ignore[arg-type]

    @dataclass
    class Clicked(Message):
        """Or a creeper has been dropped there."""

        square: int

    @dataclass
    class Hovered(Message):
        square: int
        carried: int | None = None
        """The square of a creeper that is being dragged."""

    def __init__(self, engine: CreepEngine, players: Sequence[Player]) -> None:
        super().__init__()
        self.baseplate = Baseplate(engine, players)
        self.scenery = ""
        self.set_reactive(Board.sight, Sight(Frame(engine.start())))
        self._place = Rect(0, 0, 0, 0)
        self._pointed: int | None = None
        self._carried: int | None = None

    def draw(self, canvas: Canvas) -> None:
        (frame, lights, follow), grid = self.sight, self.baseplate.grid
        place = place_board(canvas.area, grid, follow)
        if self.scenery:
            self.baseplate.ground = SCENERIES[self.scenery].board
            if (spare := canvas.area.height - place.height - 1) >= FEWEST_FOR_SCENERY:
                behind, colours = Rect(0, 0, place.width, spare), self.baseplate.colours[:2]
                land = backdrop(canvas.skin, behind, spare + 1, 1, colours, self.scenery)
                canvas.paste(place.x, 0, land)
                place = place._replace(y=spare + 1)
        self._place, plate = place, Canvas(*place.size, canvas.skin)
        state, carried = frame.state, self._carried
        lifted = carried is not None and lights.chosen >> carried & 1
        if lifted and carried is not None and self._pointed not in (None, carried):
            self.baseplate.draw(
                plate, state._replace(creepers=state.creepers ^ 1 << carried), lights
            )
            draw_creeper(plate, grid.square_cells(self._pointed or 0), "chosen")
        else:
            self.baseplate.draw(plate, state, lights)
        draw_motion(plate, self.baseplate, frame)
        canvas.paste(self._place.x, self._place.y, plate)
        draw_labels(canvas, self._place, grid, self._pan)

    def _pan(self, dx: int, dy: int) -> None:
        self.baseplate.grid.pan(dx, dy)
        self.redraw()

    def _square(self, event: events.MouseEvent) -> int | None:
        _ = self.canvas  # which lays the squares out
        return self.baseplate.grid.square_at(event.x - self._place.x, event.y - self._place.y)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if event.button == 1 and (square := self._square(event)) is not None:
            self._carried = square if self.sight.frame.state.creepers >> square & 1 else None
            self._pointed = square
            self.post_message(self.Clicked(square))

    def on_mouse_move(self, event: events.MouseMove) -> None:
        square, was_carrying = self._square(event), self._carried is not None
        self._carried = self._carried if event.button == 1 else None
        if square != self._pointed and square is not None:
            engine, state = self.baseplate.engine, self.sight.frame.state
            tip = prompts.square_in_words(engine, state, square)
            self.tooltip = literal(tip) if tip else None
            self.post_message(self.Hovered(square, self._carried))
        self._pointed = square
        if was_carrying:
            self.redraw()

    def on_mouse_up(self, event: events.MouseUp) -> None:
        carried, square, self._carried = self._carried, self._square(event), None
        if carried is not None and square != carried:
            self.redraw()
            if square is not None:
                self.post_message(self.Clicked(square))
