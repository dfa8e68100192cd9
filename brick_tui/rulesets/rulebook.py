"""A ruleset's whole rulebook, and two ways to print it."""

import re
import textwrap
from functools import lru_cache
from typing import NamedTuple

from brick_tui.core.rulebook import Chapter, Rule
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES
from brick_tui.rulesets.library import bundled

CHANGED_MARK = "*"

# What some flavour of Markdown gives a meaning to, including what turns an address into a link.
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~$@^]|^[-+=:]|[&:](?=\S)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


class Rulebook(NamedTuple):
    """Every part of it may hold users' text."""

    title: str
    description: str
    chapters: list[Chapter]
    credit: str
    base: str
    """The name of the base game, from which each `changed` rule differs."""

    @property
    def legend(self) -> str:
        """What the marks mean, if there are any."""
        is_marked = any(rule.changed for chapter in self.chapters for rule in chapter.rules)
        return f"Rules that differ from {self.base} are marked {CHANGED_MARK}." * is_marked


def rulebook_of(rules: Rules) -> Rulebook:
    game = GAMES[rules.game]
    chapters = marked_chapters(rules, bundled(rules.game))
    return Rulebook(rules.name, rules.description, chapters, game.credit, game.title)


def marked_chapters(rules: Rules, usual: Rules) -> list[Chapter]:
    """A rule is `changed` unless the usual rules have it word for word."""
    known = {rule.text for chapter in _chapters(usual) for rule in chapter.rules}
    return [
        Chapter(title, [rule._replace(changed=rule.text not in known) for rule in written])
        for title, written in _chapters(rules)
    ]


@lru_cache(maxsize=32)
def _chapters(rules: Rules) -> list[Chapter]:
    return GAMES[rules.game].rulebook(rules)


def as_text(book: Rulebook, width: int = 78) -> str:
    heading = [book.title, textwrap.fill(book.description, width), book.legend]
    blocks = ["\n".join(filter(None, heading))]
    for title, rules in book.chapters:
        blocks.append("\n".join([title.upper(), *(_text_item(rule, width) for rule in rules)]))
    return "\n\n".join([*blocks, textwrap.fill(book.credit, width)])


def _text_item(rule: Rule, width: int) -> str:
    if rule.verbatim:
        return textwrap.indent(rule.text, f"{CHANGED_MARK if rule.changed else ' '}   ")
    mark = f"{CHANGED_MARK if rule.changed else '-'} "
    return textwrap.TextWrapper(width, mark, "  ", break_on_hyphens=False).fill(rule.text)


def as_markdown(book: Rulebook) -> str:
    blocks = [f"# {_plain(book.title)}", _plain(book.description)]
    for title, rules in book.chapters:
        blocks += [f"## {_plain(title)}", "\n".join(map(_markdown_item, rules)).strip()]
    return "\n\n".join(filter(None, [*blocks, _plain(book.credit)]))


def _markdown_item(rule: Rule) -> str:
    if rule.verbatim:
        return ("- **Changed:**\n" if rule.changed else "") + f"\n```text\n{rule.text}\n```\n"
    return f"- {'**Changed:** ' if rule.changed else ''}{_plain(rule.text)}"


def _plain(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
