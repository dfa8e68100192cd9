"""The table as lines of text, for plain mode."""

from collections.abc import Sequence

from brick_tui.core.players import Player
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import State


def describe(engine: WarriorsEngine, state: State, players: Sequence[Player]) -> list[str]:
    return [str(engine.position(state))]


def prompt(engine: WarriorsEngine, state: State) -> str:
    return state.awaiting
