"""A ruleset's rulebook, as lines to read."""

from brick_tui.core.rulebook import Rule
from brick_tui.core.rules import Rules
from brick_tui.rulesets.rulebook import CHANGED_MARK, rulebook_of
from brick_tui.ui.widgets.text import Line, heading


def rulebook_lines(rules: Rules) -> list[Line]:
    book = rulebook_of(rules)
    lines = [Line(book.legend, "dim"), Line()] if book.legend else []
    for chapter in book.chapters:
        lines += [heading(chapter.title), *map(_line, chapter.rules), Line()]
    return [*lines, Line(book.credit, "dim")]


def _line(rule: Rule) -> Line:
    if rule.changed:
        return Line(rule.text, "good", label=f"{CHANGED_MARK} ")
    return Line(rule.text, label="  " if rule.verbatim else "· ")
