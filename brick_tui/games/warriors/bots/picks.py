"""Which figure to send in, by rule of thumb."""

from brick_tui.games.warriors.bots.matchup import against, against_ranks
from brick_tui.games.warriors.bots.rank_stats import stats_of
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.state import Side


def strongest(engine: WarriorsEngine, side: Side, enemy: Side, among: list[int]) -> int:
    """The figure that would do best against the enemy's pick, or else against its whole squad."""
    stats, ranks, health = stats_of(engine), side.ranks, side.health
    if enemy.active:
        values = against_ranks(stats, (enemy.ranks[enemy.active - 1],)).values
    else:
        values = against(stats, enemy).values

    def strength(number: int) -> float:
        value = values[ranks[number - 1]]
        life = max(health[number - 1] - value.forestalled, 1)
        return life * value.strike.mean * value.haste / value.taken

    return max(among, key=strength)


def as_picked(engine: WarriorsEngine, side: Side, enemy: Side) -> Side:
    """A side that has yet to pick is expected to send its strongest."""
    return side._replace(
        active=side.active or strongest(engine, side, enemy, engine.pickable(side))
    )


def kinds(side: Side, numbers: list[int]) -> list[int]:
    """The first figure of each rank and health, in order of rank and then of health."""
    found = {(side.ranks[n - 1], side.health[n - 1]): n for n in reversed(numbers)}
    return [found[kind] for kind in sorted(found)]
