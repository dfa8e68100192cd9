"""What a side gains from a round and from a battle, and loses to the limits."""

from brick_tui.core.engine import Events
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import (
    Fainted,
    Overflowed,
    Purse,
    Recovered,
    Rewarded,
    Side,
    with_health,
    with_side,
)


def after_round(
    rules: WarriorsRules, ranks: tuple[Rank, ...], sides: tuple[Side, Side], events: Events
) -> tuple[Side, Side]:
    """Both sides back on their benches, paid for whoever has fainted."""
    rewards, limits = rules.rewards, rules.limits
    purses = [sides[0].purse, sides[1].purse]
    for seat, winner in ((1, 0), (0, 1)):
        side = sides[seat]
        if side.health[side.active - 1]:
            continue
        points = ranks[side.ranks[side.active - 1]].points
        tribute, tokens = rewards.knockout_tribute, rewards.faint_tokens
        if events is not None:
            events.append(Fainted(seat, side.active, points, tribute, tokens))
        reserve, held, paid, gold, winnings, battles_won, scored = purses[winner]
        paid = _capped(paid + tribute, limits.tribute, winner, "tribute", events)
        purses[winner] = Purse(reserve, held, paid, gold, winnings, battles_won, scored + points)
        if tokens:
            tokens = _capped(purses[seat].tokens + tokens, limits.tokens, seat, "tokens", events)
            purses[seat] = purses[seat]._replace(tokens=tokens)
    if rewards.survivor_heal and all(any(side.health) for side in sides):
        for seat, side in enumerate(sides):
            side = _recovered(side, seat, ranks, rewards.survivor_heal, events)
            sides = with_side(sides, seat, side)
    return _benched(sides[0], purses[0]), _benched(sides[1], purses[1])


def _recovered(side: Side, seat: int, ranks: tuple[Rank, ...], most: int, events: Events) -> Side:
    health = side.health[side.active - 1]
    amount = min(most, ranks[side.ranks[side.active - 1]].health - health)
    if not (health and amount):
        return side
    if events is not None:
        events.append(Recovered(seat, side.active, amount, health + amount))
    return side._replace(health=with_health(side, health + amount))


def _benched(side: Side, purse: Purse) -> Side:
    survivor = side.active if side.health[side.active - 1] else 0
    return Side(side.ranks, side.health, purse, 0, False, survivor)


def after_battle(rules: WarriorsRules, seat: int, purse: Purse, won: bool, events: Events) -> Purse:
    rewards, limits = rules.rewards, rules.limits
    gold = rewards.winner_gold if won else rewards.loser_gold
    tokens = rewards.battle_tokens + (rewards.winner_tokens if won else rewards.loser_tokens)
    tribute = 0 if won else rewards.loser_tribute
    if events is not None:
        events.append(Rewarded(seat, gold, tokens, tribute))
    return Purse(
        reserve=purse.reserve,
        gold=_capped(purse.gold + gold, limits.gold, seat, "gold", events),
        tokens=_capped(purse.tokens + tokens, limits.tokens, seat, "tokens", events),
        tribute=_capped(purse.tribute + tribute, limits.tribute, seat, "tribute", events),
        winnings=purse.winnings + gold,
        battles_won=purse.battles_won + won,
        knockout_points=purse.knockout_points,
    )


def _capped(amount: int, limit: int, seat: int, resource: str, events: Events) -> int:
    if amount <= limit:
        return amount
    if events is not None:
        events.append(Overflowed(seat, resource, amount - limit))
    return limit
