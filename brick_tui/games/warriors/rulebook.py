"""The rules in words, written from a ruleset's own values."""

from brick_tui.core.rulebook import Chapter
from brick_tui.games.warriors.rules import WarriorsRules


def rulebook(rules: WarriorsRules) -> list[Chapter]:
    return []
