"""The yardstick for engine and lab speed: python-chess listing and playing random moves."""

import time
from random import Random

import chess

MAX_PLIES = 400  # about a whole random game, without the cost of asking whether it is drawn


def chess_moves_per_second(seconds: float = 2.0, seed: int = 0) -> float:
    """Random moves a second of this process's CPU time, in games played for about that long."""
    random = Random(seed)
    moves = 0
    started = time.process_time()
    while (spent := time.process_time() - started) < seconds or not moves:
        board = chess.Board()
        for _ in range(MAX_PLIES):
            legal = list(board.legal_moves)
            if not legal:
                break
            board.push(random.choice(legal))
            moves += 1
    return moves / spent
