"""Which squares the cursor would rather start on."""

from functools import lru_cache

from brick_tui.games.creep.board import Board
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import State

Ranking = tuple[int, ...]
"""Sets of squares, the likeliest first."""


def place_in(ranking: Ranking, squares: int) -> int:
    return next((place for place, some in enumerate(ranking) if some & squares), len(ranking))


def helpful(engine: CreepEngine, state: State) -> Ranking:
    """An attack; then the squares near a house to attack and far from one's own; never a sink."""
    terrain, targets = engine.terrain(state), engine.targets(state)
    if engine.rules.cooperative:  # every house is a friend's, and a creeper is well lost
        return terrain.squares.sinks, *_between(terrain.board, 0, sum(engine.houses), 0)
    home = sum(engine.houses[seat] for seat in engine.teams[engine.side_of(state.seat)])
    return targets, *_between(terrain.board, targets, home, terrain.squares.sinks)


def neutral(board: Board, square: int) -> Ranking:
    """The nearest open ground, which says nothing about what is good."""
    return _rings(board, 1 << square)


@lru_cache(maxsize=64)
def _between(board: Board, targets: int, home: int, shunned: int) -> Ranking:
    by_score: dict[int, int] = {}
    for far, away in enumerate((*_rings(board, targets), board.ground)):
        for safe, around in enumerate((*_rings(board, home), board.ground)):
            score = 2 * far - safe
            by_score[score] = by_score.get(score, 0) | away & around & ~shunned
            shunned |= away & around
    return tuple(by_score[score] for score in sorted(by_score) if by_score[score])


@lru_cache(maxsize=256)
def _rings(board: Board, squares: int) -> Ranking:
    """The ground that is one step from these squares, then two, and so on."""
    rings = []
    while ring := board.beside(squares) & board.ground & ~squares:
        rings.append(ring)
        squares |= ring
    return tuple(rings)
