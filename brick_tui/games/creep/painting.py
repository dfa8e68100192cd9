"""Finding good places on any map for the squares and houses that an idea needs."""

from collections.abc import Callable

from brick_tui.games.creep.board import GROUND, HOUSE_LETTERS, MAX_SIDE, Board, squares_in
from brick_tui.games.creep.settings import SYMBOLS

_ELBOW_ROOM = 2


def with_squares(drawing: str, symbol: str, amount: int) -> str:
    """The map with so many of this symbol, spread out evenly on open ground."""

    def merit(board: Board, square: int) -> tuple[int, ...]:
        others = (each for each, drawn in board.symbols.items() if drawn not in SYMBOLS)
        crowd = board.built | board.spawn | sum(1 << each for each in others)
        room = min(_distance(board, square, crowd), _ELBOW_ROOM)
        return room, _from_edge(board, square), _distance(board, square, board.drawn_as(symbol))

    return _painted(drawing, symbol * amount, merit)


def with_houses(drawing: str, amount: int) -> str:
    """The map with at least so many houses. New ones go by the edge, far from the others."""

    def merit(board: Board, square: int) -> tuple[int, ...]:
        room = _distance(board, square, board.built)
        doors = (board.beside(1 << square) & board.ground).bit_count()
        return min(room, _ELBOW_ROOM), -_from_edge(board, square), doors, room

    free = [letter for letter in HOUSE_LETTERS if letter not in drawing]
    wanted = max(0, amount - (len(HOUSE_LETTERS) - len(free)))
    return _painted(drawing, "".join(free[:wanted]), merit)


def without_houses(drawing: str, amount: int) -> str:
    """The map with only its first few houses."""
    for letter in [letter for letter in HOUSE_LETTERS if letter in drawing][amount:]:
        drawing = drawing.replace(letter, GROUND)
    return drawing


def _painted(drawing: str, symbols: str, merit: Callable[[Board, int], tuple[int, ...]]) -> str:
    """Each symbol goes opposite the last, which is fair to all, or else on the best square."""
    opposites: list[int] = []
    while symbols:
        board = Board(drawing)
        free = list(squares_in(_connected(board) & board.drawn_as(GROUND)))
        best = sorted(free, key=lambda square: merit(board, square), reverse=True)
        for square in [each for each in opposites if each in free] + best:
            if _all_connected(painted := _with(board, square, symbols[0]), board):
                opposites = opposites if square in opposites else _opposites(board, square)
                drawing, symbols = painted, symbols[1:]
                break
        else:
            if (grown := _grown(board)) is None:
                break
            drawing, opposites = grown, []
    return drawing


def _with(board: Board, square: int, symbol: str) -> str:
    drawing = "".join(f"{row}\n" for row in board.rows)  # a line break stands for each spare bit
    return drawing[:square] + symbol + drawing[square + 1 :]


def _grown(board: Board) -> str | None:
    """The map with a border of ground, if there is room."""
    if max(board.width, board.height) + 2 > MAX_SIDE:
        return None
    edge = GROUND * board.width
    return "".join(f"{GROUND}{row}{GROUND}\n" for row in (edge, *board.rows, edge))


def _connected(board: Board) -> int:
    """The ground that can be walked to from a spawn square."""
    found = board.spawn
    while (more := found | board.beside(found) & board.ground) != found:
        found = more
    return found


def _all_connected(drawing: str, before: Board) -> bool:
    """Whether the change has cut off no ground and no house."""
    board = Board(drawing)
    ground, doors = _connected(board), before.beside(_connected(before))
    houses = (house for house in board.houses.values() if house & doors)
    is_whole = ground == _connected(before) & board.ground
    return is_whole and all(house & board.beside(ground) for house in houses)


def _opposites(board: Board, square: int) -> list[int]:
    (x, y), right, bottom = board.place(square), board.width - 1, board.height - 1
    sides = (
        [(right - y, x), (y, bottom - x)] if right == bottom else [(right - x, y), (x, bottom - y)]
    )
    return [board.square(*place) for place in ((right - x, bottom - y), *sides)]


def _from_edge(board: Board, square: int) -> int:
    x, y = board.place(square)
    return min(x, y, board.width - 1 - x, board.height - 1 - y)


def _distance(board: Board, square: int, others: int) -> int:
    (x, y), places = board.place(square), map(board.place, squares_in(others))
    return min((abs(x - across) + abs(y - down) for across, down in places), default=MAX_SIDE)
