"""Hints, and exact odds in words."""

from random import Random

from brick_tui.core.game import Hint
from brick_tui.games.creep.bots.normal import normal
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.state import State


def hint(engine: CreepEngine, state: State, random: Random) -> Hint:
    return Hint(normal(engine, state, random), "This is what the normal bot would play.")


def odds(engine: CreepEngine, state: State, move: str) -> str:
    return ""
