"""An estimate of how the rest of a battle will go, from the figures still standing."""

from collections.abc import Iterable
from math import sqrt, tanh
from typing import NamedTuple

from brick_tui.games.warriors.bots.matchup import NO_USE, Matchup, Use
from brick_tui.games.warriors.state import BOOST


class Force(NamedTuple):
    power: float
    """The sum of `Matchup.power`."""
    noise: float
    """The variance of the enemy power that it will destroy, per unit of power that it spends."""
    blow: float
    """Its mean strike."""
    points: float
    """The knockout points that it can give away."""
    prize: float
    """The knockout points of one figure, on average."""
    use: Use
    """Its best use of tokens."""
    use_health: float
    """The health of the figures that can spend tokens in that way."""


def force_of(matchup: Matchup, figures: Iterable[tuple[int, float]]) -> Force:
    """From each figure's rank and health."""
    power = noise = total = boosting = 0.0
    points, standing, use = 0, 0, NO_USE
    for rank, health in figures:
        if health:
            value, own = matchup.values[rank], matchup.power(rank, health)
            power += own
            noise += own * value.strike.variance / value.strike.mean
            total += own / value.strike.mean
            points += matchup.ranks[rank].points
            standing += 1
            if value.best > use:
                use = value.best
            if value.boost.price:
                boosting += health + matchup.overkill
    if not power:
        return Force(0.0, 0.0, 1.0, 0, 0.0, NO_USE, 0.0)
    use_health = boosting if use.verb == BOOST else total
    return Force(power, noise / power, power / total, points, points / standing, use, use_health)


def spoils(winner: Force, loser: Force, ratio: float) -> float:
    """The knockout points that a battle's winner gains on the loser, with this ratio of power."""
    # A wounded figure gives nothing away, and at least one is left standing.
    conceded = min(winner.points / ratio - winner.prize / 2, winner.points - winner.prize)
    return loser.points - max(0.0, conceded)


def chance_ahead(lead: float, variance: float) -> float:
    """Close to the normal distribution, with longer tails, so that no cause is quite lost."""
    return 0.5 + 0.5 * tanh(0.85 * lead / sqrt(max(variance, 1e-9)))
