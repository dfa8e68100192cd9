"""The table as lines of text, for plain mode."""

from collections.abc import Sequence

from brick_tui.core.players import Player
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import State


def describe(engine: CreepEngine, state: State, players: Sequence[Player]) -> list[str]:
    return [str(engine.position(state))]


def prompt(engine: CreepEngine, state: State) -> str:
    return state.awaiting
