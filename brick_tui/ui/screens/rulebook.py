"""A ruleset's rulebook, as lines to read."""

from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.ui.kit import Line, heading


def rulebook_lines(rules: Rules) -> list[Line]:
    game = GAMES[rules.game]
    lines: list[Line] = []
    for chapter in game.rulebook(rules):
        lines.append(heading(chapter.title))
        lines += [Line(rule.text, label="  " if rule.verbatim else "· ") for rule in chapter.rules]
        lines.append(Line())
    return [*lines, Line(game.credit, "dim")]
