"""Finding good places on any map for the squares and houses that an idea needs."""

from collections.abc import Callable

from brick_tui.games.creep.board import GROUND, HOUSE_LETTERS, MAX_SIDE, Board, squares_in
from brick_tui.games.creep.settings import SYMBOLS

_ELBOW_ROOM = 2
_TRIES = 20  # in a maze, nearly every square would cut a way off

Merits = dict[int, tuple[int, ...]]


def with_squares(drawing: str, symbol: str, amount: int) -> str:
    """The map with so many of this symbol, spread out evenly on open ground."""

    def merits(board: Board) -> Merits:
        others = sum(1 << each for each, drawn in board.symbols.items() if drawn not in SYMBOLS)
        room = _distances(board, board.built | board.spawn | others)
        apart = _distances(board, board.drawn_as(symbol))
        return {at: (min(room[at], _ELBOW_ROOM), _from_edge(board, at), apart[at]) for at in room}

    return _painted(drawing, symbol * amount, merits)


def with_houses(drawing: str, amount: int) -> str:
    """The map with at least so many houses. New ones go by the edge, far from the others."""

    def merits(board: Board) -> Merits:
        room = _distances(board, board.built)
        doors = {at: (board.beside(1 << at) & board.ground).bit_count() for at in room}
        return {
            at: (min(room[at], _ELBOW_ROOM), -_from_edge(board, at), doors[at], room[at])
            for at in room
        }

    free = [letter for letter in HOUSE_LETTERS if letter not in drawing]
    wanted = max(0, amount - (len(HOUSE_LETTERS) - len(free)))
    return _painted(drawing, "".join(free[:wanted]), merits)


def without_houses(drawing: str, amount: int) -> str:
    """The map with only its first few houses."""
    for letter in [letter for letter in HOUSE_LETTERS if letter in drawing][amount:]:
        drawing = drawing.replace(letter, GROUND)
    return drawing


def _painted(drawing: str, symbols: str, merits: Callable[[Board], Merits]) -> str:
    """Each symbol goes opposite the last, which is fair to all, or else on the best square."""
    opposites: list[int] = []
    while symbols:
        board = Board(drawing)
        free = list(squares_in(_connected(board) & board.drawn_as(GROUND)))
        best = sorted(free, key=merits(board).__getitem__, reverse=True)
        for square in [each for each in opposites if each in free] + best[:_TRIES]:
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


def _distances(board: Board, others: int) -> dict[int, int]:
    """From each square to the nearest of these, through anything."""
    everywhere, found = (
        sum(1 << square for square in board.symbols),
        dict.fromkeys(board.symbols, 0),
    )
    for steps in range(1, 2 * MAX_SIDE):
        ring = board.beside(others) & everywhere & ~others
        found |= dict.fromkeys(squares_in(ring), steps)
        others |= ring
    return found
