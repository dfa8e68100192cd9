"""The board: squares at the largest size that fits, scrolling when even the smallest does not."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from brick_tui.games.creep.board import Board, squares_in
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.ui.art.houses import house
from brick_tui.ui.art.squares import tile
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Rect, ink_on

CELL_SIZES = ((18, 8), (14, 6), (11, 5), (9, 4), (7, 3), (5, 2), (3, 1), (2, 1))
LABEL_WIDTH = 2


class Lights(NamedTuple):
    """What the player's choice lights up. All but the path are bitboards."""

    reach: int = 0
    cursor: int = 0
    chosen: int = 0
    path: Sequence[int] = ()


def cell_size(board: Board, width: int, height: int) -> tuple[int, int]:
    fitting = (
        (across, down)
        for across, down in CELL_SIZES
        if across * board.width <= width and down * board.height <= height
    )
    return next(fitting, CELL_SIZES[-1])


@lru_cache(maxsize=64)
def _plot(board: Board, letter: str) -> Rect:
    """The largest rectangle of a house's squares, which is where it is built."""
    best = Rect(0, 0, 0, 0)
    for square in squares_in(board.houses[letter]):
        x, y = board.place(square)
        width = board.width
        for height, row in enumerate(board.rows[y:], 1):
            width = min(width, len(row[x:]) - len(row[x:].lstrip(letter)))
            if width * height > best.width * best.height:
                best = Rect(x, y, width, height)
    return best


class BoardPicture:
    def __init__(self, engine: CreepEngine) -> None:
        self.engine = engine
        self.board = engine.board
        self.cell = CELL_SIZES[-1]
        self.window = Rect(0, 0, self.board.width, self.board.height)
        """The squares in view."""
        self._followed = -1

    def fit(self, width: int, height: int, follow: int = -1) -> Rect:
        """Choose the size and the squares in view. Returns the cells that they take."""
        board = self.board
        self.cell = across, down = cell_size(board, width, height)
        columns, rows = min(board.width, width // across), min(board.height, height // down)
        left, top = self.window.x, self.window.y
        if follow >= 0 and follow != self._followed:
            x, y = board.place(follow)
            margin_x, margin_y = min(4, (columns - 1) // 2), min(4, (rows - 1) // 2)
            left = min(max(left, x + margin_x + 1 - columns), x - margin_x)
            top = min(max(top, y + margin_y + 1 - rows), y - margin_y)
        self._followed = follow
        left, top = max(0, min(left, board.width - columns)), max(0, min(top, board.height - rows))
        self.window = Rect(left, top, columns, rows)
        return Rect(0, 0, columns * across, rows * down)

    def pan(self, dx: int, dy: int) -> None:
        self.window = self.window._replace(x=self.window.x + dx, y=self.window.y + dy)

    @property
    def scrolls(self) -> bool:
        return (self.window.width, self.window.height) != (self.board.width, self.board.height)

    def cells_of(self, squares: Rect) -> Rect:
        across, down = self.cell
        x, y = (squares.x - self.window.x) * across, (squares.y - self.window.y) * down
        return Rect(x, y, squares.width * across, squares.height * down)

    def square_cells(self, square: int) -> Rect:
        return self.cells_of(Rect(*self.board.place(square), 1, 1))

    def house_cells(self, letter: str) -> Rect:
        return self.cells_of(_plot(self.board, letter))

    def draw(self, canvas: Canvas, creepers: int, blocks: Sequence[int], lights: Lights) -> None:
        """Draw on a canvas of the size that `fit` gave."""
        board, (across, down) = self.board, self.cell
        steps = {square: str(taken) for taken, square in enumerate(lights.path) if taken}
        for row in range(self.window.height):
            for column in range(self.window.width):
                square = board.square(self.window.x + column, self.window.y + row)
                symbol, paper, mark = self._look(square, creepers, lights, steps)
                drawn = tile(canvas.skin, across, down, symbol, paper, mark)
                canvas.paste(column * across, row * down, drawn)
        for letter in board.houses:
            self._draw_house(canvas, letter, blocks, lights)

    def _look(
        self, square: int, creepers: int, lights: Lights, steps: dict[int, str]
    ) -> tuple[str, str, str]:
        symbol, bit = self.board.symbols[square], 1 << square
        if bit & self.board.built:
            lit = "trail" if bit & lights.cursor else "lit" if bit & lights.reach else "field"
            return (
                " ",
                lit,
                symbol.lower() if self.cell[1] > 1 and not self._in_plot(square) else "",
            )
        paper = (
            "spawn"
            if bit & self.board.spawn
            else ("field", "field_alt")[sum(divmod(square, self.board.stride)) % 2]
        )
        if bit & creepers:
            paper = "accent" if bit & lights.cursor else "trail" if bit & lights.chosen else paper
            return "@", paper, ""
        if bit & lights.cursor:
            mark = steps.get(square, "+")
            return symbol, "accent", f"›{mark}‹" if self.cell[0] > len(mark) + 1 else mark
        if square in steps:
            return symbol, "trail", steps[square]
        return (symbol, "lit", "+") if bit & lights.reach else (symbol, paper, "")

    def _in_plot(self, square: int) -> bool:
        return _plot(self.board, self.board.symbols[square]).contains(*self.board.place(square))

    def _draw_house(
        self, canvas: Canvas, letter: str, blocks: Sequence[int], lights: Lights
    ) -> None:
        area, squares = self.house_cells(letter), self.board.houses[letter]
        building, plate = area.split_y(-1)
        seat = self.engine.letters.find(letter)
        if seat < 0:
            canvas.fill(area, "field", "/", "raised" if canvas.skin.colours else "line")
            return
        colour, aimed, lit = SEAT_COLOURS[seat], squares & lights.cursor, squares & lights.reach
        if building.height:
            paper = "trail" if aimed else "lit" if lit else "field"
            drawn = house(canvas.skin, building.width, building.height, blocks[seat], colour, paper)
            canvas.paste(building.x, building.y, drawn)
        paper = "accent" if aimed else colour if blocks[seat] else "raised"
        canvas.fill(plate, paper)
        left, right = ("›", "‹") if aimed else ("+", "+") if lit else ("", "")
        labels = (f"{left} {letter} {blocks[seat]} {right}", f"{left}{letter}{blocks[seat]}")
        label = next((text for text in labels if len(text) <= plate.width), f"{left}{letter}")
        ink = ink_on(paper) if blocks[seat] else "dim"
        canvas.line(plate, label, ink, bold=True, align="centre")

    def draw_labels(self, canvas: Canvas, grid: Rect) -> None:
        """Letters above and numbers beside, with an arrow where more lies beyond."""
        across, down = self.cell
        window, board = self.window, self.board
        for column in range(window.width):
            more = (column == 0 and window.x and "←") or (
                column == window.width - 1 and window.right < board.width and "→"
            )
            place = Rect(grid.x + column * across, grid.y - 1, across, 1)
            label = more or chr(ord("a") + window.x + column)
            canvas.line(place, label, "accent_text" if more else "dim", align="centre")
        for row in range(window.height):
            more = (row == 0 and window.y and "↑") or (
                row == window.height - 1 and window.bottom < board.height and "↓"
            )
            place = Rect(
                grid.x - LABEL_WIDTH, grid.y + row * down + (down - 1) // 2, LABEL_WIDTH, 1
            )
            canvas.line(place, more or str(window.y + row + 1), "accent_text" if more else "dim")
        if self.scrolls:
            canvas.zone(grid, scroll=lambda by: self.pan(0, 2 * by))
            for place, dx, dy in (
                (Rect(grid.x, grid.y - 1, across, 1), -4, 0),
                (Rect(grid.right - across, grid.y - 1, across, 1), 4, 0),
                (Rect(grid.x - LABEL_WIDTH, grid.y, LABEL_WIDTH, 1), 0, -4),
                (Rect(grid.x - LABEL_WIDTH, grid.bottom - 1, LABEL_WIDTH, 1), 0, 4),
            ):
                canvas.zone(place, partial(self.pan, dx, dy))

    def add_zones(
        self,
        canvas: Canvas,
        grid: Rect,
        click: Callable[[int], object],
        hover: Callable[[int], object],
    ) -> None:
        across, down = self.cell
        for row in range(self.window.height):
            for column in range(self.window.width):
                square = self.board.square(self.window.x + column, self.window.y + row)
                place = Rect(grid.x + column * across, grid.y + row * down, across, down)
                canvas.zone(place, partial(click, square), partial(hover, square))
