"""The rules in words, written from a ruleset's own values."""

from brick_tui.core.rulebook import Chapter
from brick_tui.games.creep.rules import CreepRules


def rulebook(rules: CreepRules) -> list[Chapter]:
    return []
