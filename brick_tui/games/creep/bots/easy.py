"""The easy bot: it knows what to do, but its attention wanders."""

from random import Random

from brick_tui.games.creep.bots.normal import normal
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.notation import ATTACK
from brick_tui.games.creep.state import State

ATTENTION = 0.5


def easy(engine: CreepEngine, state: State, random: Random) -> str:
    move = normal(engine, state, random)
    if move.startswith(ATTACK) or random.random() < ATTENTION:
        return move
    return engine.random_choice(state, random)
