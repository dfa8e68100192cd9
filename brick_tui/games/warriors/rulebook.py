"""The rules in words, written from a ruleset's own values."""

from collections import Counter
from collections.abc import Iterator

from brick_tui.core.rulebook import Chapter, Rule, faces_in_words, keys_in
from brick_tui.core.text import capital, count, listing
from brick_tui.games.warriors.attainable import ranks_in_play
from brick_tui.games.warriors.settings import Rank, SeatSetup, SetupSection, WarriorsRules
from brick_tui.games.warriors.vocabulary import WORDS
from brick_tui.twists import phrasebook_of

_SCORES = {
    "battles": "the most battles won",
    "gold": "the most gold in its purse",
    "knockouts": "the most knockout points",
}
_BLOWS = {
    "together": "The two hits land together.",
    "higher": "Only the higher hit lands. Equal hits both miss.",
    "lead-first": "The lead's hit lands first, and a figure that faints from it deals nothing.",
}


def rulebook(rules: WarriorsRules) -> list[Chapter]:
    return [
        Chapter("The goal", list(_goal(rules))),
        Chapter("Set-up", list(_setup(rules))),
        Chapter("Figures", list(_figures(rules))),
        Chapter("A round", [*_round(rules), *_token_actions(rules), *_knockouts(rules)]),
        Chapter("After a battle", list(_after_battle(rules))),
        Chapter("Camp", list(_camp(rules))),
        *phrasebook_of(WORDS, rules).chapters(),
    ]


def _goal(rules: WarriorsRules) -> Iterator[Rule]:
    play = rules.rules
    yield Rule(
        "Two squads duel, one figure against one. A round lasts until a figure faints, "
        "and a battle until a whole squad has."
    )
    if rules.one_team:
        yield Rule("You are both on one side, and win or lose together.", ("twists",))
    for key, twist in rules.twists.items():
        if any(effect.lower().split()[0] == "win" for effect in twist.do):
            yield Rule(phrasebook_of(WORDS, rules).sentence(twist), (f"twists.{key}",))
    if play.end == "battles":
        text = f"The game lasts {count(play.battles, 'battle')}."
        yield Rule(text, keys_in("rules", "end", "battles"))
    else:
        yield Rule(
            f"The game ends after the battle that brings a side's winnings to {play.winnings} "
            "gold. Winnings count all gold won in battle, whether kept, spent or lost.",
            keys_in("rules", "end", "winnings"),
        )
    if play.stop_when_decided and play.end == play.victory == "battles" and play.battles > 2:
        text = "It ends early once a side leads by more battles than are left."
        yield Rule(text, ("rules.stop_when_decided",))
    breaks = "".join(f" If they are level, {_SCORES[each]}." for each in play.tie_break)
    yield Rule(
        f"The winner is the side with {_SCORES[play.victory]}.{breaks} A tie is shared.",
        keys_in("rules", "victory", "tie_break"),
    )


def _setup(rules: WarriorsRules) -> Iterator[Rule]:
    extra, limits = rules.head_start, rules.limits
    own = [rules.seat[seat].model_fields_set if seat in rules.seat else set() for seat in "12"]
    shared = [name for name in SeatSetup.model_fields if not all(name in each for each in own)]
    shared += ["squad"] if "figures" in shared and not rules.setup.figures else []
    setups = [
        (f"Player {seat}", rules.seat.get(seat, rules.setup), f"seat.{seat}") for seat in "12"
    ]
    for who, setup, table in setups if rules.seat else [("Each side", rules.setup, "setup")]:
        keys = (*keys_in("setup", *shared), *keys_in(table, *SeatSetup.model_fields))
        yield Rule(f"{who} starts with {_start_in_words(rules, setup)}.", keys)
    if rules.start(0).reserve or rules.start(1).reserve:
        yield Rule(
            "A figure in reserve is spent in place of the gold when one is promoted to "
            f"{rules.ranks['upgraded'].name}."
        )
    gifts = [
        (extra.figures, count(extra.figures, "extra figure")),
        (extra.tokens, count(extra.tokens, "extra token")),
        (extra.gold, f"{extra.gold} extra gold"),
    ]
    if given := [words for amount, words in gifts if amount]:
        yield Rule(
            f"Player {extra.seat} has a head start of {listing(given)}.",
            keys_in("head_start", "seat", "figures", "tokens", "gold"),
        )
    yield Rule(
        f"A side can hold {count(limits.tokens, 'token')}, {limits.tribute} tribute and "
        f"{limits.gold} gold. Anything more is lost.",
        keys_in("limits", "tokens", "tribute", "gold"),
    )


def _start_in_words(rules: WarriorsRules, setup: SetupSection | SeatSetup) -> str:
    squad = Counter(setup.figures) or {"basic": rules.setup.squad}
    parts = [count(amount, f"{rules.ranks[name].name} figure") for name, amount in squad.items()]
    if setup.reserve:
        parts.append(f"{count(setup.reserve, f'{rules.ranks.upgraded.name} figure')} in reserve")
    purse = count(setup.tokens, "token"), f"{setup.tribute} tribute", f"{setup.gold} gold"
    return listing([*parts, *purse])


def _figures(rules: WarriorsRules) -> Iterator[Rule]:
    dice, in_play = rules.dice, ranks_in_play(rules)
    if any("attack_faces" not in rank.model_fields_set for rank in in_play.values()):
        text = f"An attack die has the faces {faces_in_words(dice.attack_faces)}."
        yield Rule(text, ("dice.attack_faces",))
    if dice.explode_on:
        yield Rule(
            f"Each attack die that shows {listing(dict.fromkeys(dice.explode_on), 'or')} earns one "
            "more attack die. The extra dice earn no more.",
            ("dice.explode_on",),
        )
    if any(rank.can_boost for rank in in_play.values()):
        text = f"The multiplier die has the faces {faces_in_words(dice.multiplier_faces)}."
        yield Rule(text, ("dice.multiplier_faces",))
    for name, rank in rules.ranks.items():
        if name in in_play:
            yield _figure(rules, name, rank)
        else:
            yield Rule(f"There are no {rank.name} figures.", (f"ranks.{name}.enabled",))


def _figure(rules: WarriorsRules, name: str, rank: Rank) -> Rule:
    dice = count(rank.attack_dice, "attack die", "attack dice")
    if "attack_faces" in rank.model_fields_set:
        dice += f" with the faces {faces_in_words(rank.attack_faces)}"
    sentences = [
        f"{capital(rank.name)}: {rank.health} health, rolls {dice}, and is worth "
        f"{count(rank.points, 'knockout point')}."
    ]
    keys = ["name", "look", "enabled", "health", "attack_dice", "attack_faces", "points"]
    keys += ["armour", "strikes_first", "can_boost"]
    if rank.armour:
        sentences.append(f"Its armour takes {rank.armour} off every hit.")
    for target, bonus in rank.bonus_against.items():
        sentences.append(f"Its hits on {rules.ranks[target].name} figures do {bonus} more.")
        keys.append(f"bonus_against.{target}")
    if rank.strikes_first:
        sentences.append("It strikes first.")
    if rank.can_boost:
        extra = count(rank.boost_extra_dice, "more attack die", "more attack dice")
        effects = f"adds {extra} and " if rank.boost_extra_dice else ""
        sentences.append(
            f"A boost costs {count(rank.boost_tokens, 'token')}: "
            f"it {effects}multiplies the attack by the multiplier die."
        )
        keys += ["boost_tokens", "boost_extra_dice"]
    if not rank.enabled:
        sentences.append("It cannot be bought.")
    return Rule(" ".join(sentences), keys_in(f"ranks.{name}", *keys))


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
        "Each turn, a side that can boost says boost, and pays, or strike. Then both roll, and add "
        f"their attack dice. {_BLOWS[rules.rules.blows]}",
        ("rules.blows",),
    )
    if any(rank.strikes_first for rank in ranks_in_play(rules).values()):
        yield Rule(
            "If just one of the two figures strikes first, its hit lands before the other's, and "
            "a figure that faints from it deals nothing."
        )


def _token_actions(rules: WarriorsRules) -> Iterator[Rule]:
    actions, instead = rules.actions, "In place of a boost, a side may pay"
    deeds = {
        "guard": f"{instead} {{}} to guard: this turn's hit on it is {actions.guard.amount} less.",
        "heal": f"{instead} {{}} to heal its wounded figure by {actions.heal.amount} at once.",
        "swap": f"{instead} {{}} to swap in another standing figure at once.",
        "reroll": "Once a turn, straight after its roll, a side may pay {} to throw it afresh.",
    }
    for name, action in actions:
        if action.tokens:
            text = deeds[name].format(count(action.tokens, "token"))
            text += "" if name == "reroll" else " It still attacks."
            yield Rule(text, keys_in(f"actions.{name}", *dict(action)))


def _knockouts(rules: WarriorsRules) -> Iterator[Rule]:
    paid = rules.rewards
    both = " Both figures can faint at once." if rules.rules.blows == "together" else ""
    yield Rule(
        f"A figure at 0 health faints. The other side gains {paid.knockout_tribute} "
        f"tribute and that figure's knockout points.{both}",
        ("rewards.knockout_tribute",),
    )
    if paid.faint_tokens:
        text = f"A side whose figure faints gains {count(paid.faint_tokens, 'token')}."
        yield Rule(text, ("rewards.faint_tokens",))
    if paid.survivor_heal:
        text = f"A round's survivor regains up to {paid.survivor_heal} health."
        yield Rule(text, ("rewards.survivor_heal",))


def _after_battle(rules: WarriorsRules) -> Iterator[Rule]:
    paid = rules.rewards
    yield Rule(
        f"The winner gains {paid.winner_gold} gold and "
        f"{count(paid.winner_tokens + paid.battle_tokens, 'token')}.",
        keys_in("rewards", "winner_gold", "winner_tokens", "battle_tokens"),
    )
    gains = [f"{paid.loser_gold} gold", count(paid.battle_tokens + paid.loser_tokens, "token")]
    gains += [f"{paid.loser_tribute} tribute"] if paid.loser_tribute else []
    yield Rule(
        f"The loser gains {listing(gains)}. "
        "So does each side if both squads fall together, which is a draw.",
        keys_in("rewards", "loser_gold", "battle_tokens", "loser_tokens", "loser_tribute"),
    )
    yield Rule("Every figure heals. Until then, wounds stay.")


def _camp(rules: WarriorsRules) -> Iterator[Rule]:
    if rules.rules.opening_camp:
        text = "The game opens with a camp, as between battles, where each side may draft an army."
        yield Rule(text, ("rules.opening_camp",))
    yield Rule("After each round, the new lead may trade, and then the other side.")
    for name, rank in rules.ranks.items():
        if rank.enabled:
            yield _price(rules, name, rank)
    yield Rule(f"A squad has at most {count(rules.limits.squad, 'figure')}.", ("limits.squad",))
    if any(rank.enabled and rank.recruitable for rank in rules.ranks.values()):
        yield Rule(
            "Recruits stay for the rest of the game."
            if rules.rules.recruits_stay
            else "A recruit leaves after one battle, even if promoted, and there is no refund.",
            ("rules.recruits_stay",),
        )


def _price(rules: WarriorsRules, name: str, rank: Rank) -> Rule:
    ways = ["recruit one between battles"] if rank.recruitable else []
    if lower := [rules.ranks[each].name for each in dict.fromkeys(rank.promoted_from)]:
        ways.append(f"promote any {listing(lower, 'or')} figure that is at full health")
    title = capital(rank.name)
    keys = keys_in(f"ranks.{name}", "recruitable", "promoted_from")
    if not ways:
        return Rule(f"{title}: not for sale.", keys)
    price = f"{rank.gold} gold" + (f" and {rank.tribute} tribute" if rank.tribute else "")
    keys += keys_in(f"ranks.{name}", "gold", "tribute")
    return Rule(f"{title}: pay {price} to {', or to '.join(ways)}.", keys)
