"""Telling the bundled rulesets from changed ones, for someone who is about to sit down."""

from functools import cache

from brick_tui.core.rules import Rules
from brick_tui.core.text import fold
from brick_tui.rulesets.library import bundled
from brick_tui.rulesets.lookup import SHIPPED
from brick_tui.rulesets.rulebook import marked_chapters
from brick_tui.rulesets.values import LABEL_KEYS


@cache
def _by_title() -> dict[str, Rules]:
    return {fold(rules.name): rules for rules in map(bundled, SHIPPED)}


def is_stock(rules: Rules) -> bool:
    """Whether the rules bear a bundled ruleset's name, and play just as it does."""
    namesake = _by_title().get(fold(rules.name))
    labels = {key: getattr(rules, key) for key in LABEL_KEYS}
    return namesake is not None and namesake.model_copy(update=labels) == rules


def title_of(rules: Rules) -> str:
    is_misleading = fold(rules.name) in _by_title() and not is_stock(rules)
    return f"{rules.name} (changed)" if is_misleading else rules.name


def what_differs(rules: Rules) -> tuple[Rules, list[str]]:
    """The bundled ruleset of that name, or else the base game, and each rule that is not its."""
    usual = _by_title().get(fold(rules.name))
    if usual is None or usual.game != rules.game:
        usual = bundled(rules.game)
    new, gone = _not_in(rules, usual), _not_in(usual, rules)
    told = {key for keys in new.values() for key in keys}
    dropped = [f"Left out: {text}" for text, keys in gone.items() if keys and not told & {*keys}]
    return usual, [*new, *dropped]


def _not_in(rules: Rules, other: Rules) -> dict[str, tuple[str, ...]]:
    return {
        "The board is different." if rule.verbatim else rule.text: rule.keys
        for chapter in marked_chapters(rules, other)
        for rule in chapter.rules
        if rule.changed
    }
