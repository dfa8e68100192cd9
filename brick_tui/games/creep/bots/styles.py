"""How each kind of rival plays. A style leans on a level, and overrules it now and then."""

from brick_tui.core.character import Style, Turn
from brick_tui.core.dice import Face
from brick_tui.games.creep.bots.distances import distances_of, nearest
from brick_tui.games.creep.engine import steps_of
from brick_tui.games.creep.notation import ATTACK
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State

CROWD = 4
PEACE = 3  # rounds, after which even a patient rival attacks
TOO_CLOSE = 4  # steps


def _within(turn: Turn, narrowed: State) -> str:
    return turn.usual(narrowed if turn.engine.legal(narrowed) else None)


def _against(turn: Turn, victim: int | None) -> str:
    """Its level's move, if the other rivals' houses were not there."""
    victims, state = turn.engine.victims(turn.state), turn.state
    if victim not in victims or len(victims) < 2:
        return turn.usual()
    blocks = [0 if seat in victims and seat != victim else n for seat, n in enumerate(state.blocks)]
    return _within(turn, state._replace(blocks=tuple(blocks)))


def _with_die(turn: Turn, die: Face) -> str:
    return _within(turn, turn.state._replace(dice=(die,)))


def _peacefully(turn: Turn) -> str:
    move = turn.usual()
    if not move.startswith(ATTACK) or turn.state.round > PEACE:
        return move
    others = turn.engine.legal(turn.state).examples()
    return next((other for other in reversed(others) if not other.startswith(ATTACK)), move)


def collector(turn: Turn) -> str:
    state = turn.state
    if CREEPER_FACE in state.dice and turn.engine.summon_squares(state):
        return _with_die(turn, CREEPER_FACE)
    return _peacefully(turn) if state.pile and state.creepers.bit_count() < CROWD else turn.usual()


def bold(turn: Turn) -> str:
    move = turn.usual()
    return move if move.startswith(ATTACK) else _with_die(turn, max(turn.state.dice, key=steps_of))


def hoarder(turn: Turn) -> str:
    victims = turn.engine.victims(turn.state)
    move = _against(turn, max(victims, key=turn.state.blocks.__getitem__, default=None))
    if move.startswith(ATTACK) or not (repairs := turn.engine.legal(turn.state).repairs):
        return move
    return f"repair {repairs[0]}" if turn.state.round <= 5 * PEACE else move


def grudge(turn: Turn) -> str:
    seat = turn.state.seat
    unhurt = turn.state.blocks[seat] == turn.engine.repair.sizes[seat]
    return _peacefully(turn) if unhurt else _against(turn, turn.attacker)


def careful(turn: Turn) -> str:
    engine, state, move = turn.engine, turn.state, turn.usual()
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


def hunter(turn: Turn) -> str:
    victims = turn.engine.victims(turn.state)
    return _against(turn, min(victims, key=turn.state.blocks.__getitem__, default=None))


def showy(turn: Turn) -> str:
    """A creeper face is spent before any attack, so that the turn ends on the bang."""
    if CREEPER_FACE in turn.state.dice and turn.engine.summon_squares(turn.state):
        return _with_die(turn, CREEPER_FACE)
    victims = turn.engine.victims(turn.state)
    return _against(turn, max(victims, key=turn.state.blocks.__getitem__, default=None))


STYLES = {
    "collector": Style("gathers a crowd of creepers before attacking", collector),
    "bold": Style("charges in with the biggest die", bold),
    "hoarder": Style("robs the richest house, and mends every gap", hoarder),
    "grudge": Style("is slow to start a fight, but hits back at whoever did", grudge),
    "careful": Style("shoos creepers off the doorstep", careful),
    "hunter": Style("hunts the smallest house", hunter),
    "showy": Style("summons first, then goes for the leader", showy),
}
