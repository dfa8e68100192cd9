"""What each further token would add to a side's power in the rest of a battle."""

from functools import lru_cache
from typing import NamedTuple

from brick_tui.games.warriors.bots.battle import Force
from brick_tui.games.warriors.bots.matchup import BOOST_YIELD, Matchup
from brick_tui.games.warriors.bots.rank_stats import Damage, RankStats, spread_of
from brick_tui.games.warriors.state import Side

MOST_USES = 30
MOST_BOOSTS = 6  # on one figure
IN_HAND = 0.85  # the share of a planned boost's gain that is counted on: plans go astray


class Army(NamedTuple):
    side: Side
    matchup: Matchup
    force: Force


class Budget(NamedTuple):
    """Tokens, and the mean and variance of the enemy power that a side destroys with them."""

    tokens: int
    power: float
    variance: float


def budgets_of(army: Army, enemy: Army) -> list[Budget]:
    """With no token spent, and then with each further use of them, the best first."""
    force, tokens = army.force, army.side.purse.tokens
    noise = min(force.power, enemy.force.power) * force.noise * enemy.force.blow
    budgets = [Budget(0, force.power, noise)]
    if not (tokens and force.use.price):
        return budgets
    uses = _boosts(army, enemy) + _other_uses(army, enemy)
    uses.sort(key=lambda use: use.power / use.tokens, reverse=True)
    for use in uses[:MOST_USES]:
        spent, power, noise = budgets[-1]
        if spent + use.tokens <= tokens:
            budgets.append(Budget(spent + use.tokens, power + use.power, noise + use.variance))
    return budgets


def _boosts(army: Army, enemy: Army) -> list[Budget]:
    """On the figures where they gain most, for as long as those that can boost should stand."""
    stats, values, side = army.matchup.stats, army.matchup.values, army.side
    boosters = [
        (rank, health)
        for rank, health in zip(side.ranks, side.health, strict=True)
        if health and values[rank].boost.price
    ]
    if not boosters:
        return []
    booster = max(boosters, key=lambda figure: values[figure[0]].boost)[0]
    price, found = values[booster].boost.price, []
    for foe, health in zip(enemy.side.ranks, enemy.side.health, strict=True):
        if health:
            blow = enemy.matchup.values[foe].strike.mean
            taken = stats.pairing(foe, booster).strike.mean
            for mean, variance in _boost_gains(stats, booster, foe, health):
                found.append((mean * blow, variance * blow**2, taken))
    life, uses = sum(health + stats.overkill for _, health in boosters), []
    for power, variance, taken in sorted(found, reverse=True)[: side.purse.tokens // price]:
        if life > 0:
            share = min(1.0, life / taken)
            uses.append(Budget(price, power * share * IN_HAND, variance * share))
            life -= taken
    return uses


@lru_cache(8192)
def _boost_gains(stats: RankStats, rank: int, foe: int, health: int) -> tuple[Damage, ...]:
    """What each boost in a row takes from a figure with this health, beyond what a strike would."""
    attacker, target = stats.ranks[rank], stats.ranks[foe]
    rolls = [stats.dealt(attacker, boosted, target) for boosted in (False, True)]
    gains: list[Damage] = []
    while health > 0 and len(gains) < MOST_BOOSTS:
        strike, boost = (spread_of(tuple((min(hit, health), p) for hit, p in r)) for r in rolls)
        if boost.mean <= strike.mean:
            break
        gains.append(Damage(boost.mean - strike.mean, max(0.0, boost.variance - strike.variance)))
        health -= max(1, round(boost.mean))
    return tuple(gains)


def _other_uses(army: Army, enemy: Army) -> list[Budget]:
    """Guards, healing or re-rolls, one in each turn that should call for one."""
    values, side, force = army.matchup.values, army.side, army.force
    ranks = {rank for rank, health in zip(side.ranks, side.health, strict=True) if health}
    rank = max(ranks, key=lambda rank: values[rank].other)
    use = values[rank].other
    if not use.price:
        return []
    turns = min(force.power, enemy.force.power) / (force.blow * enemy.force.blow)
    number = min(side.purse.tokens // use.price, round(turns / use.turns), MOST_USES)
    power = use.damage * BOOST_YIELD * enemy.force.blow + use.health * values[rank].strike.mean
    return [Budget(use.price, power, 0.0)] * number
