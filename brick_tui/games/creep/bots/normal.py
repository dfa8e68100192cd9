"""The normal bot: one die at a time, it attacks, summons, closes in or clears its doorstep."""

from random import Random

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.bots import aims
from brick_tui.games.creep.bots.distances import distances_of, nearest
from brick_tui.games.creep.bots.opportunities import Opportunities, without
from brick_tui.games.creep.engine import CreepEngine, steps_of
from brick_tui.games.creep.notation import ATTACK, SUMMON, WALK, spell_move
from brick_tui.games.creep.odds import can_hurt
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State

ATTENTION = 0.5  # the share of the easy bot's moves, attacks apart, that are the normal bot's


@aims.breaking_deadlocks
def normal(engine: CreepEngine, state: State, random: Random) -> str:
    spawn = engine.summon_squares(state) if CREEPER_FACE in state.dice else 0
    dice = [die for die in state.dice if die != CREEPER_FACE] if spawn else list(state.dice)
    dice.sort(key=steps_of)
    victims = aims.victims_in_order(engine, state)
    if dice and (move := _attack(engine, state, dice, victims)):
        return move
    has_options = engine.squares.special or engine.repair.faces or engine.reroll.per_turn
    if has_options and (opportunity := Opportunities(engine, state).best(random)):
        return spell_move(engine.board, opportunity)
    houses = aims.houses_of(engine, victims)
    if spawn:
        squares = nearest(distances_of(engine).rings(houses), spawn)[1]
        return f"{SUMMON} {engine.board.names[_any_of(squares, random)]}"
    return _walk(engine, state, dice, houses, random) or engine.random_choice(state, random)


def easy(engine: CreepEngine, state: State, random: Random) -> str:
    """It knows what to do, but its attention wanders."""
    move = normal(engine, state, random)
    if move.startswith(ATTACK) or random.random() < ATTENTION:
        return move
    return engine.random_choice(state, random)


def _any_of(squares: int, random: Random) -> int:
    if squares & squares - 1:
        return random.choice([*squares_in(squares)])
    return squares.bit_length() - 1


def _attack(engine: CreepEngine, state: State, dice: list[Face], victims: list[int]) -> str:
    """The smallest die that can attack, on the farthest creeper that it is enough for."""
    movement, creepers = engine.movement, state.creepers
    is_parried = engine.rules.dice.defence_faces and not can_hurt(engine.rules.dice, 0)
    if movement.exact_attack or state.charges or is_parried:
        return _hardest_attack(engine, state, victims)
    for victim in victims:
        house = engine.houses[victim]
        fronts = movement.fronts(house, movement.passable(creepers), steps_of(dice[-1]))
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


def _hardest_attack(engine: CreepEngine, state: State, victims: list[int]) -> str:
    """Where creepers or dice are not all alike: the legal attack with most extra damage."""
    legal, charges, play = engine.legal(state), dict(state.charges), engine.rules.rules
    spare_counts = play.leftover_steps_add_damage and not play.exact_attack
    for victim in victims:
        house = engine.houses[victim]
        distance = distances_of(engine).by_square(house)
        bonuses = {
            (die, start): charges.get(start, 0) + spare_counts * (steps_of(die) - distance[start])
            for die, creepers in legal.reached.items()
            for start, goals in creepers.items()
            if goals & house
        }
        if bonuses and can_hurt(engine.rules.dice, max(bonuses.values())):
            return legal.spell(*max(bonuses, key=bonuses.__getitem__), house)
    return ""


def _walk(engine: CreepEngine, state: State, dice: list[Face], houses: int, random: Random) -> str:
    distances, creepers = distances_of(engine), state.creepers
    distance, movers = nearest(distances.rings(houses), creepers)
    strides = [steps_of(die) for die in dice]
    order = dice[::-1]
    if distance <= sum(strides) + distances.corner * (len(dice) - 1):
        # Open with the smallest die that leaves the attack to the largest one.
        enough = distance - strides[-1] - distances.corner
        order = [die for die in dice[:-1] if steps_of(die) >= enough] + dice[-2::-1] + dice[-1:]
    elif guarded := aims.guarded(engine, state):
        danger, threats = nearest(distances.rings(aims.houses_of(engine, guarded)), creepers)
        if danger <= distances.longest:
            movers = threats
    if not movers:
        return ""
    start, names = _any_of(movers, random), engine.board.names
    for die in order:
        if ends := engine.movement.ends(start, steps_of(die), creepers):
            if engine.movement.exact_attack:
                ends = distances.lined_up(ends, houses, without(state.dice, die)) or ends
            end = _any_of(nearest(distances.landings(houses), ends)[1], random)
            return f"{WALK} {die} {names[start]} {names[end]}"
    return ""
