"""How each kind of rival plays. A style leans on a level, and overrules it now and then."""

from brick_tui.core.dice import Face
from brick_tui.core.styles import Choice, Style
from brick_tui.games.creep.bots.distances import distances_of, nearest
from brick_tui.games.creep.engine import steps_of
from brick_tui.games.creep.notation import ATTACK
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State

CROWD = 4
PEACE = 3  # rounds, after which even a patient rival attacks
TOO_CLOSE = 4  # steps


def _within(choice: Choice, narrowed: State) -> str:
    return choice.usual(narrowed if choice.engine.legal(narrowed) else None)


def _against(choice: Choice, victim: int | None) -> str:
    """Its level's move, if the other rivals' houses were not there."""
    victims, state = choice.engine.victims(choice.state), choice.state
    if victim not in victims or len(victims) < 2:
        return choice.usual()
    blocks = [0 if seat in victims and seat != victim else n for seat, n in enumerate(state.blocks)]
    return _within(choice, state._replace(blocks=tuple(blocks)))


def _with_die(choice: Choice, die: Face) -> str:
    return _within(choice, choice.state._replace(dice=(die,)))


def _peacefully(choice: Choice) -> str:
    move = choice.usual()
    if not move.startswith(ATTACK) or choice.state.round > PEACE:
        return move
    others = choice.engine.legal(choice.state).examples()
    return next((other for other in reversed(others) if not other.startswith(ATTACK)), move)


def collector(choice: Choice) -> str:
    state = choice.state
    if CREEPER_FACE in state.dice and choice.engine.summon_squares(state):
        return _with_die(choice, CREEPER_FACE)
    return (
        _peacefully(choice) if state.pile and state.creepers.bit_count() < CROWD else choice.usual()
    )


def bold(choice: Choice) -> str:
    move = choice.usual()
    return (
        move if move.startswith(ATTACK) else _with_die(choice, max(choice.state.dice, key=steps_of))
    )


def hoarder(choice: Choice) -> str:
    victims = choice.engine.victims(choice.state)
    move = _against(choice, max(victims, key=choice.state.blocks.__getitem__, default=None))
    if move.startswith(ATTACK) or not (repairs := choice.engine.legal(choice.state).repairs):
        return move
    return f"repair {repairs[0]}" if choice.state.round <= 5 * PEACE else move


def grudge(choice: Choice) -> str:
    seat = choice.state.seat
    unhurt = choice.state.blocks[seat] == choice.engine.repair.sizes[seat]
    return _peacefully(choice) if unhurt else _against(choice, choice.attacker)


def careful(choice: Choice) -> str:
    engine, state, move = choice.engine, choice.state, choice.usual()
    distances, home = distances_of(engine), engine.houses[state.seat]
    danger, threats = nearest(distances.rings(home), state.creepers)
    if move.startswith(ATTACK) or not threats or danger > TOO_CLOSE or not state.blocks[state.seat]:
        return move
    legal, creeper, far = engine.legal(state), threats.bit_length() - 1, distances.by_square(home)
    ways = [
        (far.get(goal.bit_length() - 1, 0), str(legal.spell(die, creeper, goal)))
        for die, creepers in legal.reached.items()
        if creeper in creepers
        for goal in legal.goals(die, creeper)
        if goal & engine.board.ground
    ]
    return max(ways, default=(0, move))[1]


def hunter(choice: Choice) -> str:
    victims = choice.engine.victims(choice.state)
    return _against(choice, min(victims, key=choice.state.blocks.__getitem__, default=None))


def showy(choice: Choice) -> str:
    """A creeper face is spent before any attack, so that the turn ends on the bang."""
    if CREEPER_FACE in choice.state.dice and choice.engine.summon_squares(choice.state):
        return _with_die(choice, CREEPER_FACE)
    victims = choice.engine.victims(choice.state)
    return _against(choice, max(victims, key=choice.state.blocks.__getitem__, default=None))


STYLES = {
    "collector": Style("gathers a crowd of creepers before attacking", collector),
    "bold": Style("charges in with the biggest die", bold),
    "hoarder": Style("robs the richest house, and mends every gap", hoarder),
    "grudge": Style("is slow to start a fight, but hits back at whoever did", grudge),
    "careful": Style("shoos creepers off the doorstep", careful),
    "hunter": Style("hunts the smallest house", hunter),
    "showy": Style("summons first, then goes for the leader", showy),
}
