"""The standard spelling of moves, and the moves that every game has."""

from functools import lru_cache

from brick_tui.core.errors import IllegalMove

ROLL = "roll"
RESIGN = "resign"  # followed by the player's number, from 1
AGREE = "agree to end"
MAX_MOVE_LENGTH = 1000


@lru_cache(maxsize=4096)
def spell(move: str) -> str:
    """Single spaces and lower case, except that a lone letter (a face or a house) is a capital."""
    if len(move) > MAX_MOVE_LENGTH:
        raise IllegalMove(f"That is too long for a move: the limit is {MAX_MOVE_LENGTH} letters.")
    words = move.lower().split()
    return " ".join(word.upper() if len(word) == 1 and word.isascii() else word for word in words)


def is_roll(move: str) -> bool:
    return move.partition(" ")[0] == ROLL


def is_ending(move: str) -> bool:
    return move == AGREE or move.partition(" ")[0] == RESIGN
