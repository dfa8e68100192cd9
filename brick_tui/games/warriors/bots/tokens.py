"""When to spend tokens, by rule of thumb: when it gains about as much as they ever would."""

from brick_tui.games.warriors.bots.matchup import against, against_ranks
from brick_tui.games.warriors.bots.picks import kinds
from brick_tui.games.warriors.bots.rank_stats import rough_hits, stats_of
from brick_tui.games.warriors.damage import through
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.hit_chances import Chances
from brick_tui.games.warriors.squad import standing
from brick_tui.games.warriors.state import BOOST, GUARD, HEAL, STRIKE, SWAP, Side, State

CONTENT = 0.7  # of a token's best use: a gain that is good enough
SPARE = 0.25  # the same, for a token that the limit would waste


def worth_boosting(engine: WarriorsEngine, side: Side, enemy: Side) -> bool:
    """Not against a figure that two plain strikes would fell, unless the battle hangs on it."""
    rank, foe = side.ranks[side.active - 1], enemy.ranks[enemy.active - 1]
    strike = stats_of(engine).pairing(rank, foe).strike.mean
    if enemy.health[enemy.active - 1] > 2 * strike or not engine.ranks[rank].boost_tokens:
        return True
    return _last_stand(engine, side, enemy)


def _last_stand(engine: WarriorsEngine, side: Side, enemy: Side) -> bool:
    return side.health[side.active - 1] == sum(side.health) and in_danger(engine, side, enemy)


def in_danger(engine: WarriorsEngine, side: Side, enemy: Side) -> bool:
    """Whether about two more strikes would fell the figure."""
    pairing = stats_of(engine).pairing(enemy.ranks[enemy.active - 1], side.ranks[side.active - 1])
    return side.health[side.active - 1] <= 2 * pairing.strike.mean


def declaration(engine: WarriorsEngine, state: State) -> str:
    side, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    boosts = engine.can_boost(side) and worth_boosting(engine, side, enemy)
    if not (engine.actions.prices or engine.reroll_tokens):
        return BOOST if boosts else STRIKE
    if boosts and not engine.fighter(side).boost_tokens:
        return BOOST
    rates = {
        move: gain / engine.actions.price(side, move)
        for move, gain in gains(engine, side, enemy).items()
        if boosts or move != BOOST
    }
    best = max(rates, key=rates.__getitem__, default=STRIKE)
    return best if rates.get(best, 0.0) > _asking_rate(engine, state) else STRIKE


def gains(engine: WarriorsEngine, side: Side, enemy: Side) -> dict[str, float]:
    """The power that each legal declaration should be worth, of those that gain any."""
    stats, rank, foe = stats_of(engine), engine.fighter(side), engine.fighter(enemy)
    value, legal = against_ranks(stats, (foe.index,)).values[rank.index], engine.actions.legal(side)
    health, blow = side.health[side.active - 1], value.strike.mean
    guarded = stats.pairing(foe.index, rank.index).guarded
    if enemy.boosted:
        guarded = min(engine.blows.guard, stats.pairing(foe.index, rank.index).boost.mean)
    found = {
        BOOST: value.boost.rate * value.boost.price,
        GUARD: guarded * blow,
        HEAL: min(engine.actions.heal, rank.health - health) * blow,
    }
    if stats.counters and any(move.startswith(SWAP) for move in legal):
        found |= _swap_gains(engine, side, enemy)
    return {move: found[move] for move in legal if found.get(move, 0.0) > 0}


def _swap_gains(engine: WarriorsEngine, side: Side, enemy: Side) -> dict[str, float]:
    """A swap pays if it brings in a figure that is better against this foe than against others."""
    stats, foe = stats_of(engine), enemy.ranks[enemy.active - 1]
    here, usually = against_ranks(stats, (foe,)), against(stats, enemy)
    foe_power = against(stats, side).power(foe, enemy.health[enemy.active - 1])

    def suits(number: int) -> float:
        value, usual = (each.values[side.ranks[number - 1]] for each in (here, usually))
        return value.strike.mean / usual.strike.mean * usual.taken / value.taken

    return {
        f"{SWAP} {number}": (1 - suits(side.active) / suits(number))
        * min(foe_power, usually.power(side.ranks[number - 1], side.health[number - 1]))
        / 2
        for number in kinds(side, standing(side))
    }


def worth_rerolling(engine: WarriorsEngine, state: State) -> bool:
    assert state.throw
    side, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    rank, foe = engine.fighter(side), engine.fighter(enemy)
    health, target = side.health[side.active - 1], enemy.health[enemy.active - 1]
    guards = side.guarded * engine.blows.guard, enemy.guarded * engine.blows.guard
    value = against_ranks(stats_of(engine), (foe.index,)).values[rank.index]
    replies: Chances = ((state.hit, 1.0),)
    if engine.blows.only_higher and state.seat == state.lead:
        replies = rough_hits(foe, enemy.boosted)

    def power(hit: int) -> float:
        total = 0.0
        for reply, chance in replies:
            dealt, taken = through(engine.blows.only_higher, rank, foe, hit, reply, guards)
            worth = min(dealt, target) * value.taken - min(taken, health) * value.strike.mean
            total += chance * worth
        return total

    afresh = sum(power(hit) * chance for hit, chance in rough_hits(rank, side.boosted))
    return (afresh - power(state.throw.hit)) / engine.reroll_tokens > _asking_rate(engine, state)


def _asking_rate(engine: WarriorsEngine, state: State) -> float:
    """The least power that a token must gain now, for it not to be kept."""
    stats, rules = stats_of(engine), engine.rules
    side, enemy = state.sides[state.seat], state.sides[1 - state.seat]
    ranks = {rank for rank, health in zip(side.ranks, side.health, strict=True) if health}
    goes_on = stats.battles_left(state.battle, side.purse, enemy.purse) > 1
    if goes_on and not _last_stand(engine, side, enemy):
        ranks = {to for rank in set(side.ranks) for to in stats.reach[rank]}
    values = against(stats, enemy).values
    rate = max(values[rank].best.rate for rank in ranks)
    spare = goes_on and side.purse.tokens + rules.rewards.battle_tokens > rules.limits.tokens
    return rate * (SPARE if spare else CONTENT) + 1e-6
