"""Mistakes that lie between the settings of a Warriors of Brick ruleset."""

from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from itertools import product
from math import ceil

from brick_tui.core.rules import Problem
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import listing
from brick_tui.games.warriors import attainable
from brick_tui.games.warriors.settings import STANDARD_RANKS, WarriorsRules
from brick_tui.games.warriors.vocabulary import WORDS
from brick_tui.twists import phrasebook_of

_PLAY = ("dice", "setup", "seat", "ranks", "rewards", "limits", "rules", "actions", "head_start")
_BLANK = (
    "Every face is 0, so no attack does damage and a game could never end. "
    "Make at least one face 1 or more."
)


def problems(rules: WarriorsRules) -> Iterator[Problem]:
    unsound = [*_unknown_ranks(rules), *(() if rules.open_ended else _blank_dice(rules))]
    yield from dict.fromkeys([*_past_limits(rules, 0), *_past_limits(rules, 1)])
    yield from (*unsound, *_promotion_loops(rules), *_stranded_ranks(rules))
    for name, action in (("guard", rules.actions.guard), ("heal", rules.actions.heal)):
        if action.tokens and not action.amount:
            message = (
                f"A {name} with a price needs its amount too. Give 1 or more, like amount = 3."
            )
            yield Problem(f"actions.{name}.amount", message, (f"actions.{name}.tokens",))
    if not any(_unknown_ranks(rules)):
        yield from phrasebook_of(WORDS, rules).problems()
    if rules.open_ended:
        return
    stalemates = [] if unsound else list(_stalemates(rules))
    yield from stalemates[:1]
    yield from _no_winnings(rules, can_fight=not (unsound or stalemates))


def _past_limits(rules: WarriorsRules, seat: int) -> Iterator[Problem]:
    start, own = rules.start(seat), rules.seat.get(str(seat + 1))
    amounts = start._asdict() | {"figures": len(start.figures)}
    for name in ("figures", "tokens", "tribute", "gold"):
        limit_name = "squad" if name == "figures" else name
        limit_key, limit = f"limits.{limit_name}", getattr(rules.limits, limit_name)
        extra = getattr(rules.head_start, name, 0) if rules.head_start.seat == seat + 1 else 0
        key, amount = f"setup.{name if rules.setup.figures else limit_name}", amounts[name] - extra
        if own and name in own.model_fields_set:
            key = f"seat.{seat + 1}.{name}"
        if amount > limit:
            yield Problem(
                key,
                f"{key} {'has' if key.endswith('figures') else 'is'} {amount}, which is more than "
                f"{limit_key}, {limit}. Start with less, or raise the limit.",
                (limit_key,),
            )
        elif amount + extra > limit:
            yield Problem(
                f"head_start.{name}",
                f"The head start brings {key} to {amount + extra}, which is more than "
                f"{limit_key}, {limit}. Give at most {limit - amount}, or raise the limit.",
                (key, limit_key),
            )


def _unknown_ranks(rules: WarriorsRules) -> Iterator[Problem]:
    mentions = [("setup.figures", name) for name in rules.setup.figures]
    for seat, own in rules.seat.items():
        if "figures" in own.model_fields_set:
            mentions += [(f"seat.{seat}.figures", name) for name in own.figures]
    for owner, rank in rules.ranks.items():
        mentions += [(f"ranks.{owner}.promoted_from", name) for name in rank.promoted_from]
        mentions += [(f"ranks.{owner}.bonus_against.{name}", name) for name in rank.bonus_against]
    for key, name in dict.fromkeys(mentions):
        if name not in rules.ranks:
            guess = closest(name, rules.ranks)
            yield Problem(
                key,
                f'There is no rank "{name}".{did_you_mean(guess)} Use {listing(rules.ranks, "or")}'
                f", or add [ranks.{name}].",
                (f"ranks.{name}",),
            )


def _blank_dice(rules: WarriorsRules) -> Iterator[Problem]:
    if not any(rules.dice.attack_faces):
        yield Problem("dice.attack_faces", _BLANK)
    for name, rank in rules.ranks.items():
        if "attack_faces" in rank.model_fields_set and not any(rank.attack_faces):
            yield Problem(f"ranks.{name}.attack_faces", _BLANK)


def _promotion_loops(rules: WarriorsRules) -> Iterator[Problem]:
    try:
        TopologicalSorter(
            {name: rank.promoted_from for name, rank in rules.ranks.items()}
        ).prepare()
    except CycleError as error:
        loop = error.args[1]
        key, *others = (f"ranks.{name}.promoted_from" for name in loop)
        message = f"Promotions go round in a loop: {' to '.join(loop)}. Take one of them out."
        yield Problem(key, message, tuple(others))


def stranded(rules: WarriorsRules) -> list[str]:
    """The ranks of one's own that there is no way to get."""
    starting = {*rules.setup.figures, *attainable.given_ranks(rules)}
    return [
        name
        for name, rank in rules.ranks.items()
        if not (
            name in STANDARD_RANKS or name in starting or rank.recruitable or rank.promoted_from
        )
    ]


def _stranded_ranks(rules: WarriorsRules) -> Iterator[Problem]:
    for name in stranded(rules):
        guess = closest(name, {*rules.ranks} - {name})
        yield Problem(
            f"ranks.{name}",
            f"There is no way to get this new rank.{did_you_mean(guess and f'ranks.{guess}')} "
            'Give it recruitable = true or promoted_from = ["basic"], or put it in setup.figures.',
            ("setup.figures", "seat"),
        )


def _stalemates(rules: WarriorsRules) -> Iterator[Problem]:
    for one, other in product(attainable.fieldable(rules, 0), attainable.fieldable(rules, 1)):
        if attainable.can_hurt(rules, one, other) or attainable.can_hurt(rules, other, one):
            continue
        pair = f"Two {one} figures" if one == other else f"A {one} figure and a {other} figure"
        armoured = [name for name in (other, one) if rules.ranks[name].armour]
        fix = "Lower the armour, or give the attack dice a higher face."
        yield Problem(
            f"ranks.{armoured[0]}.armour" if armoured else "rules.blows",
            f"{pair} could never hurt each other without spending tokens, so a round could never "
            f"end. {fix if armoured else 'Their hits are always equal: vary the attack faces.'}",
            (
                f"ranks.{one}",
                f"ranks.{other}",
                "rules.blows",
                "dice.attack_faces",
                "dice.explode_on",
            ),
        )


def _no_winnings(rules: WarriorsRules, can_fight: bool) -> Iterator[Problem]:
    if rules.rules.end != "winnings" or rules.rewards.loser_gold:
        return
    if not rules.rewards.winner_gold:
        yield Problem(
            "rewards.winner_gold",
            "No battle pays gold, so there are no winnings and a game could never end. "
            'Raise rewards.winner_gold, or set rules.end to "battles".',
            ("rewards.loser_gold", "rules.end"),
        )
    elif can_fight and _always_drawn(rules):
        yield Problem(
            "rewards.loser_gold",
            "Every battle would be drawn and pay no winnings, so a game could never end. "
            'Raise rewards.loser_gold, vary the attack faces, or set rules.end to "battles".',
            _PLAY,
        )


def _always_drawn(rules: WarriorsRules) -> bool:
    """Whether the squads must fall together, with nothing that either can buy to change that."""
    ours, theirs = rules.start(0).figures, rules.start(1).figures
    if rules.rules.blows != "together" or len(ours) != len(theirs):
        return False
    for seat in (0, 1):
        means = attainable.means_of(rules, seat)._replace(gold=rules.start(seat).gold)
        ranks = [rules.ranks[name] for name in rules.start(seat).figures]
        prices = [rank.boost_tokens for rank in ranks if rank.can_boost]
        prices += [n for name, n in attainable.action_prices(rules).items() if name != "reroll"]
        if attainable.buyable(rules, seat, means) or any(price <= means.tokens for price in prices):
            return False
    return all(_fall_together(rules, *pair) for pair in product({*ours}, {*theirs}))


def _fall_together(rules: WarriorsRules, one: str, other: str) -> bool:
    turns = set()
    for name, target in ((one, other), (other, one)):
        victim = rules.ranks[target]
        for hit in attainable.hits(rules, rules.ranks[name], target):
            if hit <= victim.armour:
                return False
            turns.add(ceil(victim.health / (hit - victim.armour)))
    return len(turns) == 1 and rules.ranks[one].strikes_first == rules.ranks[other].strikes_first
