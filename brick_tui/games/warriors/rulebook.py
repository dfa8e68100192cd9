"""The rules in words, written from a ruleset's own values."""

from collections.abc import Iterator

from brick_tui.core.rulebook import Chapter, Rule, faces_in_words
from brick_tui.core.text import count, listing
from brick_tui.games.warriors.settings import Rank, WarriorsRules

_VICTORIES = {
    "battles": "has won the most battles",
    "gold": "has the most gold in its purse",
    "knockouts": "has the most knockout points",
}


def rulebook(rules: WarriorsRules) -> list[Chapter]:
    return [
        Chapter("The goal", list(_goal(rules))),
        Chapter("Set-up", list(_setup(rules))),
        Chapter("Figures", list(_figures(rules))),
        Chapter("A round", list(_round(rules))),
        Chapter("After a battle", list(_after_battle(rules))),
        Chapter("Camp", list(_camp(rules))),
    ]


def _keys(table: str, *names: str) -> tuple[str, ...]:
    return tuple(f"{table}.{name}" for name in names)


def _promotions(rules: WarriorsRules) -> Iterator[tuple[str, Rank]]:
    yield "upgraded", rules.ranks.upgraded
    if rules.ranks.superb.enabled:
        yield "superb", rules.ranks.superb


def _goal(rules: WarriorsRules) -> Iterator[Rule]:
    play = rules.rules
    yield Rule(
        "Two squads duel, one figure against one. A round lasts until a figure faints, "
        "and a battle until a whole squad has."
    )
    if play.end == "battles":
        yield Rule(
            f"The game lasts {count(play.battles, 'battle')}.", _keys("rules", "end", "battles")
        )
    else:
        yield Rule(
            f"The game ends after the battle that brings a side's winnings to {play.winnings} "
            "gold. Winnings count all gold won in battle, whether kept, spent or lost.",
            _keys("rules", "end", "winnings"),
        )
    yield Rule(
        f"The winner is the side that {_VICTORIES[play.victory]}. A tie is shared.",
        ("rules.victory",),
    )


def _setup(rules: WarriorsRules) -> Iterator[Rule]:
    setup, extra, limits = rules.setup, rules.head_start, rules.limits
    yield Rule(
        f"Each side starts with {count(setup.squad, 'basic figure')}, "
        f"{count(setup.tokens, 'token')}, {setup.tribute} tribute and {setup.gold} gold.",
        _keys("setup", "squad", "tokens", "tribute", "gold"),
    )
    yield Rule(
        f"Each side has {count(setup.reserve, 'upgraded figure')} in reserve. One is spent in "
        "place of the gold when a figure is promoted to upgraded."
        if setup.reserve
        else "There are no upgraded figures in reserve.",
        ("setup.reserve",),
    )
    gifts = [
        (extra.figures, count(extra.figures, "extra figure")),
        (extra.tokens, count(extra.tokens, "extra token")),
        (extra.gold, f"{extra.gold} extra gold"),
    ]
    if given := [words for amount, words in gifts if amount]:
        yield Rule(
            f"Player {extra.seat} has a head start of {listing(given)}.",
            _keys("head_start", "seat", "figures", "tokens", "gold"),
        )
    yield Rule(
        f"A side can hold {count(limits.tokens, 'token')}, {limits.tribute} tribute and "
        f"{limits.gold} gold. Anything more is lost.",
        _keys("limits", "tokens", "tribute", "gold"),
    )


def _figures(rules: WarriorsRules) -> Iterator[Rule]:
    yield Rule(
        f"An attack die has the faces {faces_in_words(rules.dice.attack_faces)}.",
        ("dice.attack_faces",),
    )
    yield Rule(
        f"The multiplier die has the faces {faces_in_words(rules.dice.multiplier_faces)}.",
        ("dice.multiplier_faces",),
    )
    yield _figure("basic", rules.ranks.basic)
    for name, rank in _promotions(rules):
        yield _figure(name, rank)
    if not rules.ranks.superb.enabled:
        yield Rule("There are no superb figures.", ("ranks.superb.enabled",))


def _figure(name: str, rank: Rank) -> Rule:
    dice = count(rank.attack_dice, "attack die", "attack dice")
    text = (
        f"{name.title()}: {rank.health} health, rolls {dice}, "
        f"and is worth {count(rank.points, 'knockout point')}."
    )
    if rank.can_boost:
        extra = count(rank.boost_extra_dice, "more attack die", "more attack dice")
        effects = f"adds {extra} and " if rank.boost_extra_dice else ""
        text += (
            f" A boost costs {count(rank.boost_tokens, 'token')}: "
            f"it {effects}multiplies the attack by the multiplier die."
        )
    names = (key for key in type(rank).model_fields if key not in ("gold", "tribute"))
    return Rule(text, _keys(f"ranks.{name}", *names))


def _round(rules: WarriorsRules) -> Iterator[Rule]:
    yield Rule("One side leads: it goes first at every step. The lead changes after each round.")
    yield Rule(
        "Each side picks a standing figure. "
        + (
            "The survivor of the last round may be swapped out."
            if rules.rules.swap_between_rounds
            else "The survivor of the last round must fight on until the battle ends."
        ),
        ("rules.swap_between_rounds",),
    )
    yield Rule(
        "Each turn, a side that can boost says boost, and pays, or strike. Then both roll, add "
        "their attack dice, and the two hits land together."
    )
    yield Rule(
        f"A figure at 0 health faints. The other side gains {rules.rewards.knockout_tribute} "
        "tribute and that figure's knockout points. Both figures can faint at once.",
        ("rewards.knockout_tribute",),
    )


def _after_battle(rules: WarriorsRules) -> Iterator[Rule]:
    paid = rules.rewards
    yield Rule(
        f"The winner gains {paid.winner_gold} gold and "
        f"{count(paid.winner_tokens + paid.battle_tokens, 'token')}.",
        _keys("rewards", "winner_gold", "winner_tokens", "battle_tokens"),
    )
    yield Rule(
        f"The loser gains {paid.loser_gold} gold and {count(paid.battle_tokens, 'token')}. "
        "So does each side if both squads fall together, which is a draw.",
        _keys("rewards", "loser_gold", "battle_tokens"),
    )
    yield Rule("Every figure heals. Until then, wounds stay.")


def _camp(rules: WarriorsRules) -> Iterator[Rule]:
    yield Rule("After each round, the new lead may trade, and then the other side.")
    for name, rank in _promotions(rules):
        yield Rule(
            f"Promoting a lower figure at full health to {name} costs {rank.gold} gold "
            f"and {rank.tribute} tribute.",
            _keys(f"ranks.{name}", "gold", "tribute"),
        )
    yield Rule(
        f"Between battles, {rules.ranks.basic.gold} gold recruits a basic figure, up to a squad "
        f"of {rules.limits.squad}.",
        ("ranks.basic.gold", "limits.squad"),
    )
    yield Rule(
        "Recruits stay for the rest of the game."
        if rules.rules.recruits_stay
        else "A recruit leaves after one battle, even if promoted, and there is no refund.",
        ("rules.recruits_stay",),
    )
