"""The normal bot: one die at a time, it attacks, summons, closes in or clears its doorstep."""

from random import Random

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.bots.distances import Rings, atlas_of, nearest
from brick_tui.games.creep.engine import CreepEngine, steps_of
from brick_tui.games.creep.notation import ATTACK, SUMMON, WALK
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State


def normal(engine: CreepEngine, state: State, random: Random) -> str:
    spawn = engine.summon_squares(state) if CREEPER_FACE in state.dice else 0
    dice = [die for die in state.dice if die != CREEPER_FACE] if spawn else list(state.dice)
    dice.sort(key=steps_of)
    victims = victims_in_order(engine, state)
    if dice and (move := _attack(engine, state, dice, victims)):
        return move
    houses = 0
    for victim in victims:
        houses |= engine.houses[victim]
    rings = atlas_of(engine).rings(houses)
    if spawn:
        return f"{SUMMON} {engine.board.names[_any_of(nearest(rings, spawn)[1], random)]}"
    return _walk(engine, state, dice, rings, random) or engine.random_choice(state, random)


def victims_in_order(engine: CreepEngine, state: State) -> list[int]:
    """Knock out the weakest house where that wins; where most blocks win, rob the richest."""
    victims = engine.victims(state)
    if len(victims) > 1:
        victims.sort(key=state.blocks.__getitem__, reverse=not engine.last_standing)
    return victims


def _any_of(squares: int, random: Random) -> int:
    if squares & squares - 1:
        return random.choice([*squares_in(squares)])
    return squares.bit_length() - 1


def _attack(engine: CreepEngine, state: State, dice: list[Face], victims: list[int]) -> str:
    """The smallest die that can attack, on the farthest creeper that it is enough for."""
    creepers = state.creepers
    empty = engine.board.ground & ~creepers
    for victim in victims:
        house = engine.houses[victim]
        fronts = engine.movement.fronts(house, empty | house, steps_of(dice[-1]))
        attackers = seen = 0
        for steps, front in enumerate(fronts):
            if arrivals := front & creepers & ~seen:
                attackers = arrivals
                seen |= arrivals
            if attackers and (steps in dice or (steps == 1 and CREEPER_FACE in dice)):
                die = steps if steps in dice else CREEPER_FACE
                start = engine.board.names[attackers.bit_length() - 1]
                return f"{ATTACK} {die} {start} {engine.letters[victim]}"
    return ""


def _walk(engine: CreepEngine, state: State, dice: list[Face], rings: Rings, random: Random) -> str:
    atlas, creepers = atlas_of(engine), state.creepers
    distance, movers = nearest(rings, creepers)
    strides = [steps_of(die) for die in dice]
    order = dice[::-1]
    if distance <= sum(strides) + atlas.corner * (len(dice) - 1):
        # Open with the smallest die that leaves the attack to the largest one.
        enough = distance - strides[-1] - atlas.corner
        order = [die for die in dice[:-1] if steps_of(die) >= enough] + dice[-2::-1] + dice[-1:]
    elif state.blocks[state.seat]:
        danger, threats = nearest(atlas.rings(engine.houses[state.seat]), creepers)
        if danger <= atlas.longest:
            movers = threats
    start = _any_of(movers, random)
    for die in order:
        if ends := engine.movement.reach(start, steps_of(die), creepers)[0]:
            names = engine.board.names
            return f"{WALK} {die} {names[start]} {names[_any_of(nearest(rings, ends)[1], random)]}"
    return ""
