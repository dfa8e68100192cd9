"""What a Warriors of Brick ruleset allows, but its author may not have meant."""

from collections.abc import Iterator

from brick_tui.core.rules import Problem
from brick_tui.core.text import listing
from brick_tui.games.warriors import attainable
from brick_tui.games.warriors.attainable import Means
from brick_tui.games.warriors.settings import STANDARD_RANKS, WarriorsRules
from brick_tui.games.warriors.vocabulary import WORDS
from brick_tui.twists import phrasebook_of


def warnings(rules: WarriorsRules) -> Iterator[Problem]:
    yield from phrasebook_of(WORDS, rules).warnings()
    if not rules.open_ended:  # else a twist could give any side anything
        yield from _of_what_is_attainable(rules)
    tried = [rules.rules.victory, *rules.rules.tie_break]
    if repeated := [each for index, each in enumerate(tried) if each in tried[:index]]:
        message = f'The sides are already level on "{repeated[0]}" by then, so it has no effect.'
        yield Problem("rules.tie_break", message, ("rules.victory",))


def _of_what_is_attainable(rules: WarriorsRules) -> Iterator[Problem]:
    means = Means(*map(max, attainable.means_of(rules, 0), attainable.means_of(rules, 1)))
    fielded = {*attainable.fieldable(rules, 0), *attainable.fieldable(rules, 1)}
    yield from _of_the_ranks(rules, means, fielded)
    yield from _of_the_fight(rules, means, fielded)
    yield from _of_the_victory(rules, means, fielded)
    if rules.rules.opening_camp and not any(_can_shop(rules, seat) for seat in (0, 1)):
        message = "Neither side can afford anything at the start, so this has no effect."
        yield Problem("rules.opening_camp", f"{message} Raise setup.gold.", ("setup.gold",))


def _can_shop(rules: WarriorsRules, seat: int) -> bool:
    start = rules.start(seat)
    return bool(attainable.buyable(rules, seat, Means(start.gold, start.tribute, start.tokens)))


def _of_the_ranks(rules: WarriorsRules, means: Means, fielded: set[str]) -> Iterator[Problem]:
    for name, rank in rules.ranks.items():
        key = f"ranks.{name}"
        if name in fielded:
            if rank.can_boost and rank.boost_tokens > means.tokens:
                message = f"A boost costs more tokens than a side can hold, so {name} figures"
                yield Problem(f"{key}.boost_tokens", f"{message} never boost.", ("limits.tokens",))
        elif not rank.enabled:
            continue
        elif rank.gold > means.gold or rank.tribute > means.tribute:
            deed = "promote a figure to" if rank.promoted_from else "recruit a figure of rank"
            yield Problem(
                f"{key}.gold",
                f"No side can ever hold the gold and tribute to {deed} {name}.",
                (f"{key}.tribute", "limits.gold", "limits.tribute", "rewards.knockout_tribute"),
            )
        elif name not in STANDARD_RANKS:
            reason = "there is no room in a squad"
            if not rank.recruitable:
                reason = "no side has a figure to promote to it"
            yield Problem(key, f"This rank has no effect, since {reason}.", ("limits.squad",))


def _of_the_fight(rules: WarriorsRules, means: Means, fielded: set[str]) -> Iterator[Problem]:
    ranks = {name: rank for name, rank in rules.ranks.items() if name in fielded}
    faces = {face for rank in ranks.values() for face in rank.attack_faces}
    if absent := sorted({*rules.dice.explode_on} - faces):
        message = f"No attack die shows {listing(absent, 'or')}, so listing it has no effect."
        yield Problem("dice.explode_on", message, ("dice.attack_faces",))
    for name, price in attainable.action_prices(rules).items():
        if price > means.tokens:
            message = "This costs more tokens than a side can ever hold, so it has no effect."
            yield Problem(f"actions.{name}.tokens", message, ("limits.tokens",))
    quick = [name for name, rank in ranks.items() if rank.strikes_first]
    for name in quick if rules.rules.blows == "higher" else ():
        message = "Only the higher hit lands, so striking first has no effect."
        yield Problem(f"ranks.{name}.strikes_first", message, ("rules.blows",))
    for name, rank in ranks.items():
        for target in sorted(rank.bonus_against.keys() - fielded):
            message = f"No side can ever field a {target} figure, so this has no effect."
            yield Problem(f"ranks.{name}.bonus_against.{target}", message)


def _of_the_victory(rules: WarriorsRules, means: Means, fielded: set[str]) -> Iterator[Problem]:
    play, paid = rules.rules, rules.rewards
    tie = "every game goes to the tie-break" if play.tie_break else "every game is a tie"
    if play.victory == "knockouts" and not any(rules.ranks[name].points for name in fielded):
        yield Problem("rules.victory", f"No knockout scores a point, so {tie}.")
    if play.victory == "gold" and not means.gold:
        yield Problem("rules.victory", f"No side can ever hold gold, so {tie}.")
    elif play.victory == "gold" and paid.loser_gold > paid.winner_gold:
        yield Problem(
            "rewards.loser_gold",
            f"The most gold wins, but a battle pays its loser more ({paid.loser_gold}) than its "
            f"winner ({paid.winner_gold}), so it pays to lose. Lower it, or change rules.victory.",
            ("rewards.winner_gold", "rules.victory"),
        )
