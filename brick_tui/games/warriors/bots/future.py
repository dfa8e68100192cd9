"""What a squad should grow into, if it spends well what it has and what it will earn."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from brick_tui.games.warriors.bots.battle import BOOST_YIELD, Force, force_of
from brick_tui.games.warriors.bots.rank_stats import almanac_of
from brick_tui.games.warriors.engine import WarriorsEngine
from brick_tui.games.warriors.ranks import BASIC, UPGRADED

HORIZON = 12  # battles looked ahead; later ones are taken to go the same way


class _Purchase(NamedTuple):
    power: float
    points: int
    """A better figure is also a better prize. Left out, buying later would always look best."""
    price: int
    copies: int


@lru_cache(8192)
def future_force(
    engine: WarriorsEngine, ranks: tuple[int, ...], holdings: tuple[int, ...], left: float
) -> Force:
    """Its mean over the battles left. `holdings` are its reserve, tokens, tribute and gold."""
    almanac, rules, basic = almanac_of(engine), engine.rules, engine.ranks[BASIC]
    reserve, tokens, _, gold = holdings
    force = force_of(engine, ((rank, engine.ranks[rank].health) for rank in ranks))
    power, points, battles = force.power, force.points, min(ceil(left), HORIZON)
    purchases, spare = _lasting_purchases(engine, ranks, reserve), 0.0
    for battle in range(battles):
        spare = 0.0 if rules.rules.victory == "gold" else gold + battle * almanac.income
        for purchase in purchases:
            price, copies = purchase.price, purchase.copies
            bought = min(copies, spare / price) if price else copies
            power += purchase.power * bought / battles
            points += purchase.points * bought / battles
            spare -= price * bought
    hired = min(spare / max(1, basic.gold), (rules.limits.squad - len(ranks)) * battles)
    booster = max(force.booster, UPGRADED)
    extra = almanac.boosts[booster].mean - almanac.strikes[booster].mean
    boosts = tokens / max(1, engine.ranks[booster].boost_tokens)
    passing = hired * almanac.full_power[BASIC] + boosts * extra * force.blow * BOOST_YIELD
    return force._replace(power=power + passing / left, points=points + hired * basic.points / left)


def _lasting_purchases(
    engine: WarriorsEngine, ranks: tuple[int, ...], reserve: int
) -> list[_Purchase]:
    """The best value first."""
    almanac, rules = almanac_of(engine), engine.rules

    def promotion(rank: int, to: int, price: int, copies: int) -> _Purchase:
        power = almanac.full_power[to] - almanac.full_power[rank]
        return _Purchase(power, engine.ranks[to].points - engine.ranks[rank].points, price, copies)

    best, basics = almanac.promotions[0], ranks.count(BASIC)
    free = min(basics, reserve)
    found = [
        promotion(BASIC, UPGRADED, 0, free),
        promotion(BASIC, best, engine.ranks[best].gold, basics - free),
        promotion(UPGRADED, best, engine.ranks[best].gold, ranks.count(UPGRADED) + free),
    ]
    if rules.rules.recruits_stay:
        basic, room = engine.ranks[BASIC], rules.limits.squad - len(ranks)
        found.append(_Purchase(almanac.full_power[BASIC], basic.points, basic.gold, room))
    worthwhile = [purchase for purchase in found if purchase.power > 0 and purchase.copies]
    return sorted(worthwhile, key=lambda purchase: purchase.price / purchase.power)
