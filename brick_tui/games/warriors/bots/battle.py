"""An estimate of how the rest of a battle will go, from the figures still standing."""

from collections.abc import Iterable
from math import sqrt, tanh
from typing import NamedTuple

from brick_tui.games.warriors.bots.rank_stats import almanac_of
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import BASIC

BOOST_YIELD = 0.85  # the rest of a boost's damage is wasted on a figure that has already fainted


class Force(NamedTuple):
    power: float
    """The sum of `Almanac.power`."""
    noise: float
    """The variance of the enemy power that it will destroy, per unit of power that it spends."""
    blow: float
    """Its mean strike."""
    points: float
    """The knockout points that it can give away."""
    prize: float
    """The knockout points of one figure, on average."""
    booster: int
    """Its best rank."""
    boost_turns: float
    """The health of its figures that can boost."""


def force_of(engine: WarriorsEngine, figures: Iterable[tuple[int, float]]) -> Force:
    """From each figure's rank and health."""
    almanac = almanac_of(engine)
    power = noise = total = boosting = 0.0
    points, standing, booster = 0, 0, BASIC
    for rank, health in figures:
        if health:
            strike, own = almanac.strikes[rank], almanac.power(rank, health)
            power += own
            noise += own * strike.variance / strike.mean
            total += health + almanac.overkill
            points += engine.ranks[rank].points
            standing += 1
            if rank != BASIC:
                booster = max(booster, rank)
                boosting += health + almanac.overkill
    if not power:
        return Force(0.0, 0.0, almanac.strikes[BASIC].mean, 0, 0.0, BASIC, 0.0)
    return Force(power, noise / power, power / total, points, points / standing, booster, boosting)


def most_boosts(engine: WarriorsEngine, force: Force, enemy: Force, tokens: int) -> int:
    """The boosts that a force can pay for, and should live to use."""
    if force.booster == BASIC:
        return 0
    price, turns = engine.ranks[force.booster].boost_tokens, round(force.boost_turns / enemy.blow)
    return min(int(tokens / price + 1e-9), turns) if price else turns


def boosted(engine: WarriorsEngine, force: Force, enemy: Force, boosts: int) -> tuple[float, float]:
    """The mean and variance of the enemy power that a force destroys with this many boosts."""
    almanac = almanac_of(engine)
    strike, boost = almanac.strikes[force.booster], almanac.boosts[force.booster]
    scale = BOOST_YIELD * enemy.blow
    spent = min(force.power, enemy.power)
    return (
        force.power + boosts * (boost.mean - strike.mean) * scale,
        spent * force.noise * enemy.blow + boosts * (boost.variance - strike.variance) * scale**2,
    )


def spoils(winner: Force, loser: Force, ratio: float) -> float:
    """The knockout points that a battle's winner gains on the loser, with this ratio of power."""
    # A wounded figure gives nothing away, and at least one is left standing.
    conceded = min(winner.points / ratio - winner.prize / 2, winner.points - winner.prize)
    return loser.points - max(0.0, conceded)


def chance_ahead(lead: float, variance: float) -> float:
    """Close to the normal distribution, with longer tails, so that no cause is quite lost."""
    return 0.5 + 0.5 * tanh(0.85 * lead / sqrt(max(variance, 1e-9)))
