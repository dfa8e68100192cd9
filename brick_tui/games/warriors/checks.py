"""Mistakes and oddities that lie between the settings of a Warriors of Brick ruleset."""

from collections.abc import Iterator
from math import ceil
from typing import TYPE_CHECKING

from brick_tui.core.rule_settings import values_of
from brick_tui.core.rules import Problem

if TYPE_CHECKING:
    from brick_tui.games.warriors.settings import Rank, WarriorsRules

_HEAD_STARTS = {"squad": "figures", "tokens": "tokens", "tribute": "", "gold": "gold"}


def problems(rules: "WarriorsRules") -> Iterator[Problem]:
    yield from _past_limits(rules)
    if not any(rules.dice.attack_faces):
        yield Problem(
            "dice.attack_faces",
            "Every face is 0, so no attack does damage and a game could never end. "
            "Make at least one face 1 or more.",
        )
    if rules.rules.end != "winnings" or rules.rewards.loser_gold:
        return
    if not rules.rewards.winner_gold:
        yield Problem(
            "rewards.winner_gold",
            "No battle pays gold, so there are no winnings and a game could never end. "
            'Raise rewards.winner_gold, or set rules.end to "battles".',
            ("rewards.loser_gold", "rules.end"),
        )
    elif _always_drawn(rules):
        yield Problem(
            "rewards.loser_gold",
            "Every battle would be drawn and pay no winnings, so a game could never end. "
            'Raise rewards.loser_gold, vary the attack faces, or set rules.end to "battles".',
            tuple(key for key in values_of(rules) if "." in key),
        )


def _past_limits(rules: "WarriorsRules") -> Iterator[Problem]:
    for name, extra_name in _HEAD_STARTS.items():
        start, limit = getattr(rules.setup, name), getattr(rules.limits, name)
        extra = getattr(rules.head_start, extra_name, 0)
        if start > limit:
            yield Problem(
                f"setup.{name}",
                f"setup.{name} is {start}, which is more than limits.{name}, {limit}. "
                "Start with less, or raise the limit.",
                (f"limits.{name}",),
            )
        elif start + extra > limit:
            yield Problem(
                f"head_start.{extra_name}",
                f"The head start brings setup.{name} to {start + extra}, which is more than "
                f"limits.{name}, {limit}. Give at most {limit - start}, or raise the limit.",
                (f"setup.{name}", f"limits.{name}"),
            )


def _promotions(rules: "WarriorsRules") -> dict[str, "Rank"]:
    ranks = rules.ranks
    return {"upgraded": ranks.upgraded} | ({"superb": ranks.superb} if ranks.superb.enabled else {})


def _can_promote(rules: "WarriorsRules", name: str, gold: int) -> bool:
    rank = _promotions(rules)[name]
    tribute = rules.limits.tribute if rules.rewards.knockout_tribute else rules.setup.tribute
    from_reserve = name == "upgraded" and rules.setup.reserve > 0
    return tribute >= rank.tribute and (from_reserve or gold >= rank.gold)


def _always_drawn(rules: "WarriorsRules") -> bool:
    """Whether equal squads must fall together, with the starting gold unable to change that."""
    basic, faces = rules.ranks.basic, rules.dice.attack_faces
    if not min(faces) or rules.head_start.figures:
        return False
    turns = {ceil(basic.health / (face * basic.attack_dice)) for face in faces}
    gold = rules.setup.gold + rules.head_start.gold
    can_recruit = gold >= basic.gold and rules.setup.squad < rules.limits.squad
    can_promote = any(_can_promote(rules, name, gold) for name in _promotions(rules))
    return len(turns) == 1 and not can_recruit and not can_promote


def warnings(rules: "WarriorsRules") -> Iterator[Problem]:
    limits, rewards = rules.limits, rules.rewards
    earns_gold = rewards.winner_gold or rewards.loser_gold
    most_gold = limits.gold if earns_gold else rules.setup.gold + rules.head_start.gold
    for name, rank in _promotions(rules).items():
        if not _can_promote(rules, name, most_gold):
            yield Problem(
                f"ranks.{name}.gold",
                f"No side can ever hold the gold and tribute to promote a figure to {name}.",
                (
                    f"ranks.{name}.tribute",
                    "limits.gold",
                    "limits.tribute",
                    "rewards.knockout_tribute",
                ),
            )
        elif rank.boost_tokens > limits.tokens:
            yield Problem(
                f"ranks.{name}.boost_tokens",
                f"A boost costs more tokens than a side can hold, so {name} figures never boost.",
                ("limits.tokens",),
            )
    points = [rank.points for rank in (rules.ranks.basic, *_promotions(rules).values())]
    if rules.rules.victory == "knockouts" and not any(points):
        yield Problem("rules.victory", "No knockout scores a point, so every game is a tie.")
    if rules.rules.victory == "gold" and not most_gold:
        yield Problem("rules.victory", "No side can ever hold gold, so every game is a tie.")
