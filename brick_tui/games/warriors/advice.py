"""Hints, and exact odds in words."""

from random import Random

from brick_tui.core.game import Hint
from brick_tui.games.warriors.bots.normal import normal
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import State


def hint(engine: WarriorsEngine, state: State, random: Random) -> Hint:
    return Hint(normal(engine, state, random), "This is what the normal bot would play.")


def odds(engine: WarriorsEngine, state: State, move: str) -> str:
    return ""
