"""What a side could ever field and afford, and how hard each rank could hit without tokens."""

from typing import NamedTuple

from brick_tui.games.warriors.ranks import RESERVE_RANK
from brick_tui.games.warriors.settings import Rank, WarriorsRules


class Means(NamedTuple):
    """The most that a side could ever hold."""

    gold: int
    tribute: int
    tokens: int


def given_ranks(rules: WarriorsRules) -> set[str]:
    """Those that a side starts with, or that a twist or a card gives."""
    gifts = [effect for effect in rules.effects if effect.startswith(("promote ", "recruit "))]
    words = {effect.split()[-1] for effect in gifts}
    return {*rules.start(0).figures, *rules.start(1).figures, *words.intersection(rules.ranks)}


def ranks_in_play(rules: WarriorsRules) -> dict[str, Rank]:
    given = given_ranks(rules)
    return {name: rank for name, rank in rules.ranks.items() if rank.enabled or name in given}


def means_of(rules: WarriorsRules, seat: int) -> Means:
    start, paid, limits = rules.start(seat), rules.rewards, rules.limits
    earns_tokens = paid.winner_tokens + paid.battle_tokens + paid.loser_tokens + paid.faint_tokens
    return Means(
        limits.gold if paid.winner_gold or paid.loser_gold else start.gold,
        limits.tribute if paid.knockout_tribute or paid.loser_tribute else start.tribute,
        limits.tokens if earns_tokens else start.tokens,
    )


def buyable(rules: WarriorsRules, seat: int, means: Means) -> set[str]:
    """The ranks that a side could recruit, or promote a figure to."""
    start = rules.start(seat)
    has_room = len(start.figures) < rules.limits.squad
    bought: set[str] = set()
    for _ in rules.ranks:  # each pass goes one promotion further
        for name, rank in rules.ranks.items():
            has_gold = means.gold >= rank.gold
            is_promotable = {*rank.promoted_from} & {*start.figures, *bought}
            can_promote = is_promotable and (has_gold or (name == RESERVE_RANK and start.reserve))
            can_recruit = rank.recruitable and has_room and has_gold
            if rank.enabled and means.tribute >= rank.tribute and (can_promote or can_recruit):
                bought.add(name)
    return bought


def fieldable(rules: WarriorsRules, seat: int) -> list[str]:
    found = {*rules.start(seat).figures, *buyable(rules, seat, means_of(rules, seat))}
    return [name for name in rules.ranks if name in found]


def hits(rules: WarriorsRules, rank: Rank, target: str) -> tuple[int, int]:
    """The lowest and the highest hit on that rank, before its armour."""
    faces, exploding = rank.attack_faces, rules.dice.explode_on
    low = min(face + min(faces) * (face in exploding) for face in faces) * rank.attack_dice
    high = max(face + max(faces) * (face in exploding) for face in faces)
    if rank.can_boost and not rank.boost_tokens:
        high *= (rank.attack_dice + rank.boost_extra_dice) * max(rules.dice.multiplier_faces)
    else:
        high *= rank.attack_dice
    bonus = rank.bonus_against.get(target, 0)
    return low and low + bonus, high and high + bonus


def can_hurt(rules: WarriorsRules, name: str, target: str) -> bool:
    enemy = rules.ranks[target]
    to_beat = hits(rules, enemy, name)[0] if rules.rules.blows == "higher" else 0
    return hits(rules, rules.ranks[name], target)[1] > max(to_beat, enemy.armour)


def action_prices(rules: WarriorsRules) -> dict[str, int]:
    """The tokens for each action that is on."""
    return {name: action.tokens for name, action in rules.actions if action.tokens}
