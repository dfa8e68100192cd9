"""What a side gains from a knockout and from a battle, and loses to the limits."""

from brick_tui.core.engine import Events
from brick_tui.games.warriors.settings import WarriorsRules
from brick_tui.games.warriors.state import Overflowed, Purse, Rewarded


def after_knockout(
    rules: WarriorsRules, seat: int, purse: Purse, points: int, events: Events
) -> Purse:
    reserve, tokens, tribute, gold, winnings, battles_won, knockout_points = purse
    tribute += rules.rewards.knockout_tribute
    tribute = _capped(tribute, rules.limits.tribute, seat, "tribute", events)
    return Purse(reserve, tokens, tribute, gold, winnings, battles_won, knockout_points + points)


def after_battle(rules: WarriorsRules, seat: int, purse: Purse, won: bool, events: Events) -> Purse:
    rewards, limits = rules.rewards, rules.limits
    gold = rewards.winner_gold if won else rewards.loser_gold
    tokens = rewards.battle_tokens + (rewards.winner_tokens if won else 0)
    if events is not None:
        events.append(Rewarded(seat, gold, tokens))
    return purse._replace(
        gold=_capped(purse.gold + gold, limits.gold, seat, "gold", events),
        tokens=_capped(purse.tokens + tokens, limits.tokens, seat, "tokens", events),
        winnings=purse.winnings + gold,
        battles_won=purse.battles_won + won,
    )


def _capped(amount: int, limit: int, seat: int, resource: str, events: Events) -> int:
    if amount <= limit:
        return amount
    if events is not None:
        events.append(Overflowed(seat, resource, amount - limit))
    return limit
