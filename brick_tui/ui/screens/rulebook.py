"""A ruleset's rulebook, as lines to read."""

from brick_tui.core.rulebook import Rule
from brick_tui.core.rules import Rules
from brick_tui.rulesets.rulebook import CHANGED_MARK, rulebook_of
from brick_tui.ui.widgets.text import Line, heading


def rulebook_lines(rules: Rules, parent: Rules | None = None) -> list[Line]:
    """With a parent, the rules that differ from it are marked."""
    book = rulebook_of(rules, parent)
    lines: list[Line] = []
    for chapter in book.chapters:
        lines += [heading(chapter.title), *map(_line, chapter.rules), Line()]
    return [*lines, Line(book.credit, "dim")]


def _line(rule: Rule) -> Line:
    if rule.changed:
        return Line(rule.text, "good", label=f"{CHANGED_MARK} ")
    return Line(rule.text, label="  " if rule.verbatim else "· ")
