"""The easy bot: it knows what to do, but its attention wanders."""

from random import Random

from brick_tui.games.warriors.bots.normal import normal
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import State

ATTENTION = 0.3


def easy(engine: WarriorsEngine, state: State, random: Random) -> str:
    if random.random() < ATTENTION:
        return normal(engine, state, random)
    return random.choice(engine.choices(state))
