"""What every bot wants: whom to hit, which houses to guard, and for the game to end."""

from functools import wraps
from random import Random

from brick_tui.core.game import Strategy
from brick_tui.games.creep.engine import CreepEngine
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State

PATIENCE = 15  # rounds of last standing, after which a bot stops repairing and sinking creepers
DEADLOCK = 150  # rounds of last standing, after which every other move is a random one


def victims_in_order(engine: CreepEngine, state: State) -> list[int]:
    """Knock out the weakest house where that wins; where blocks win, rob the richest side."""
    victims, blocks, team_of = engine.victims(state), state.blocks, engine.standing.team_of
    if len(victims) < 2:
        return victims
    # Among equals the next seat comes first, so that no one seat is everybody's victim.
    victims.sort(key=lambda victim: victim < state.seat)
    if engine.last_standing and not engine.rules.rules.target_blocks:
        return sorted(victims, key=blocks.__getitem__)
    return sorted(victims, key=lambda v: (-sum([blocks[one] for one in team_of[v]]), -blocks[v]))


def guarded(engine: CreepEngine, state: State) -> list[int]:
    """The seats of the mover's team that have blocks to lose."""
    return [seat for seat in engine.standing.team_of[state.seat] if state.blocks[seat]]


def houses_of(engine: CreepEngine, seats: list[int]) -> int:
    return sum(map(engine.houses.__getitem__, seats))


def block_worth(engine: CreepEngine) -> float:
    """A block built, in blocks destroyed. One that is stolen counts for both sides."""
    return 0.6 if engine.rules.rules.steal else 1.0


def will_repair(engine: CreepEngine, state: State) -> bool:
    return not engine.last_standing or state.round <= PATIENCE


def will_sink(engine: CreepEngine, state: State) -> bool:
    come_back = CREEPER_FACE in engine.rules.dice.action_faces
    return not engine.last_standing or (come_back and state.round <= PATIENCE)


def breaking_deadlocks(strategy: Strategy) -> Strategy:
    """Bots may undo each other's work for ever, but chance ends any game that can end."""

    @wraps(strategy)
    def choose(engine: CreepEngine, state: State, random: Random) -> str:
        if state.round > DEADLOCK and engine.last_standing and random.random() < 0.5:
            return engine.random_choice(state, random)
        return strategy(engine, state, random)

    return choose
