"""The normal bot: it sends its strongest figure, wastes no boost, and spends what it earns."""

from random import Random

from brick_tui.games.warriors.bots.rank_stats import almanac_of
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import BASIC, UPGRADED
from brick_tui.games.warriors.state import (
    BOOST,
    DECLARE,
    DONE,
    PICK,
    PROMOTE,
    RECRUIT,
    STRIKE,
    Side,
    State,
)


def normal(engine: WarriorsEngine, state: State, random: Random) -> str:
    side, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    if state.awaiting == PICK:
        return f"{PICK} {strongest(engine, side)}"
    if state.awaiting == DECLARE:
        return BOOST if worth_boosting(engine, side, enemy) else STRIKE
    left = almanac_of(engine).battles_left(state.battle, side.purse, enemy.purse)
    return purchase(engine, side, state.round == 1, left)


def strongest(engine: WarriorsEngine, side: Side) -> int:
    blows, ranks, health = almanac_of(engine).strikes, side.ranks, side.health
    return max(engine.pickable(side), key=lambda n: health[n - 1] * blows[ranks[n - 1]].mean)


def as_picked(engine: WarriorsEngine, side: Side) -> Side:
    """A side that has yet to pick is expected to send its strongest."""
    return side._replace(active=side.active or strongest(engine, side))


def worth_boosting(engine: WarriorsEngine, side: Side, enemy: Side) -> bool:
    """Not against a figure that two plain strikes would fell, unless the battle hangs on it."""
    strikes = almanac_of(engine).strikes
    target, health = enemy.health[enemy.active - 1], side.health[side.active - 1]
    rank = side.ranks[side.active - 1]
    if target > 2 * strikes[rank].mean or not engine.ranks[rank].boost_tokens:
        return True
    last_stand = health == sum(side.health)
    return last_stand and health <= 2 * strikes[enemy.ranks[enemy.active - 1]].mean


def purchase(engine: WarriorsEngine, side: Side, between_battles: bool, left: float) -> str:
    """The next thing to buy, with about `left` battles to go, the coming one included."""
    play, purse, ranks = engine.rules.rules, side.purse, engine.ranks
    # Where gold wins, a purchase must have time to earn its price back.
    budget = purse.gold
    if play.victory == "gold":
        rewards = engine.rules.rewards
        budget = min(budget, int((left - 1) * (rewards.winner_gold - rewards.loser_gold) / 2))
    saving = False
    for wanted in almanac_of(engine).promotions:
        price = engine.camp.gold_price(purse, wanted)
        for index, rank in enumerate(side.ranks):
            if rank < wanted and side.health[index] == ranks[rank].health:
                lasts = play.recruits_stay or index < len(engine.opening_sides[0].ranks)
                if price <= max(budget, 0) and purse.tribute >= ranks[wanted].tribute:
                    return f"{PROMOTE} {index + 1} {ranks[wanted].name}"
                saving = saving or (lasts and wanted == UPGRADED)
    price = ranks[BASIC].gold
    if not between_battles or len(side.ranks) >= engine.camp.squad_limit or price > purse.gold:
        return DONE
    if play.victory == "gold":
        return RECRUIT if not price or (play.recruits_stay and price <= budget) else DONE
    return DONE if saving and left > 2 and not play.recruits_stay else RECRUIT
