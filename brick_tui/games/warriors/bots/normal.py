"""The normal bot: it sends its strongest figure, wastes no token, and spends what it earns."""

from random import Random

from brick_tui.games.warriors.bots.picks import strongest
from brick_tui.games.warriors.bots.rank_stats import stats_of
from brick_tui.games.warriors.bots.shopping import Shopper, expected_enemy
from brick_tui.games.warriors.bots.tokens import declaration, worth_rerolling
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import DECIDE, DECLARE, KEEP, PICK, REROLL, State

ATTENTION = 0.3  # the share of the easy bot's moves that are the normal bot's
PATIENCE = 10  # drawn battles, for each one that is won


def normal(engine: WarriorsEngine, state: State, random: Random) -> str:
    side, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    if is_deadlocked(state):
        return engine.random_choice(state, random)
    if state.awaiting == PICK:
        return f"{PICK} {strongest(engine, side, enemy, engine.picks(state))}"
    if state.awaiting == DECLARE:
        return declaration(engine, state)
    if state.awaiting == DECIDE:
        return REROLL if worth_rerolling(engine, state) else KEEP
    stats = stats_of(engine)
    left = stats.battles_left(state.battle, side.purse, enemy.purse)
    if stats.counters:
        enemy = expected_enemy(engine, state, side, left)
    return Shopper(engine, state.seat, enemy, state.round == 1, left).purchase(side)


def easy(engine: WarriorsEngine, state: State, random: Random) -> str:
    """It knows what to do, but its attention wanders."""
    if random.random() < ATTENTION:
        return normal(engine, state, random)
    return random.choice(engine.choices(state))


def is_deadlocked(state: State) -> bool:
    """Where dice hardly vary and draws pay nothing, bots that play alike could draw for ever."""
    one, two = state.sides
    return state.battle > PATIENCE * (1 + one.purse.battles_won + two.purse.battles_won)
