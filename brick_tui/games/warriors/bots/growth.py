"""What a squad should grow into, if it spends well what it has and what it will earn."""

from collections import Counter
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from brick_tui.games.warriors.bots.battle import Force, force_of
from brick_tui.games.warriors.bots.matchup import BOOST_YIELD, Matchup
from brick_tui.games.warriors.ranks import RESERVE_RANK, Rank

HORIZON = 12  # battles looked ahead; later ones are taken to go the same way


class _Purchase(NamedTuple):
    power: float
    points: int
    """A better figure is also a better prize. Left out, buying later would always look best."""
    price: int
    copies: int


@lru_cache(8192)
def future_force(
    matchup: Matchup, ranks: tuple[int, ...], reserve: int, gold: int, left: float
) -> Force:
    """Its mean over the battles left, without its tokens."""
    stats, rules = matchup.stats, matchup.stats.rules
    force = force_of(matchup, ((rank, matchup.ranks[rank].health) for rank in ranks))
    power, points, battles = force.power, force.points, min(ceil(left), HORIZON)
    room, recruit = rules.limits.squad - len(ranks), _best_recruit(matchup)
    purchases, spare = _promotions(matchup, ranks, reserve), 0.0
    if recruit and rules.rules.recruits_stay:
        purchases.append(
            _Purchase(matchup.full_power[recruit.index], recruit.points, recruit.gold, room)
        )
    purchases.sort(key=lambda purchase: purchase.price / purchase.power)
    for battle in range(battles):
        spare = 0.0 if rules.rules.victory == "gold" else gold + battle * stats.income
        for purchase in purchases:
            price, copies = purchase.price, purchase.copies
            bought = min(copies, spare / price) if price else copies
            power += purchase.power * bought / battles
            points += purchase.points * bought / battles
            spare -= price * bought
    if recruit and not rules.rules.recruits_stay:
        hired = min(spare / max(1, recruit.gold), room * battles) / left
        power += hired * matchup.full_power[recruit.index]
        points += hired * recruit.points
    use = max(matchup.values[to].best for rank in set(ranks) for to in stats.reach[rank])
    return force._replace(power=power, points=points, use=use)


def token_power(force: Force, tokens: int) -> float:
    """What tokens will add to a future force, over all its battles."""
    use = force.use
    return tokens / max(1, use.price) * (use.damage * BOOST_YIELD + use.health) * force.blow


def _best_recruit(matchup: Matchup) -> Rank | None:
    return max(
        matchup.stats.camp.recruits,
        key=lambda rank: matchup.full_power[rank.index] / max(1, rank.gold) / (1 + rank.tribute),
        default=None,
    )


def _promotions(matchup: Matchup, ranks: tuple[int, ...], reserve: int) -> list[_Purchase]:
    """Those that the reserve pays for, and then each figure's best."""
    found, squad = [], Counter(ranks)

    def promote(rank: int, to: Rank, price: int, copies: int) -> None:
        power = matchup.full_power[to.index] - matchup.full_power[rank]
        if power > 0 and copies:
            found.append(_Purchase(power, to.points - matchup.ranks[rank].points, price, copies))
            squad[rank] -= copies
            squad[to.index] += copies

    for to in matchup.promotions:
        if to.name == RESERVE_RANK:
            for rank in sorted(to.promoted_from):
                free = min(squad[rank], reserve)
                promote(rank, to, 0, free)
                reserve -= free
    affordable = [to for to in matchup.promotions if to.gold <= matchup.stats.rules.limits.gold]
    for rank in sorted(matchup.stats.in_play, key=matchup.full_power.__getitem__):
        if best := next((to for to in affordable if rank in to.promoted_from), None):
            promote(rank, best, best.gold, squad[rank])
    return found
