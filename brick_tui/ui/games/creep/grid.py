"""Where the squares go: at the largest size that fits, scrolling if even the smallest does not."""

from functools import lru_cache

from brick_tui.games.creep.board import Board, squares_in
from brick_tui.ui.art.geometry import Rect

CELL_SIZES = (
    (18, 8),
    (14, 6),
    (11, 5),
    (9, 4),
    (8, 4),
    (7, 3),
    (6, 3),
    (5, 3),
    (5, 2),
    (3, 1),
    (2, 1),
)


def cell_size(board: Board, width: int, height: int) -> tuple[int, int]:
    fitting = (
        (across, down)
        for across, down in CELL_SIZES
        if across * board.width <= width and down * board.height <= height
    )
    return next(fitting, CELL_SIZES[-1])


@lru_cache(maxsize=64)
def plot(board: Board, letter: str) -> Rect:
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


class Grid:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.cell = CELL_SIZES[-1]
        self.window = Rect(0, 0, board.width, board.height)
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
        return self.cells_of(plot(self.board, letter))

    def square_at(self, x: int, y: int) -> int | None:
        column, row = self.window.x + x // self.cell[0], self.window.y + y // self.cell[1]
        return self.board.square(column, row) if self.window.contains(column, row) else None
