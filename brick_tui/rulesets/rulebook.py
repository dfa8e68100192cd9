"""A ruleset's whole rulebook, and two ways to print it."""

import re
import textwrap
from typing import NamedTuple

from brick_tui.core.rulebook import Chapter, Rule
from brick_tui.core.rules import Problem, Rules
from brick_tui.games import GAMES
from brick_tui.rulesets.differences import differences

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


def rulebook_of(rules: Rules, parent: Rules | None = None) -> Rulebook:
    """With a parent, the rules that differ from it are marked, and a last chapter lists how."""
    game = GAMES[rules.game]
    chapters = game.rulebook(rules)
    if parent and (changes := differences(rules, parent)):
        keys = {change.key for change in changes}
        chapters = [
            Chapter(title, [rule._replace(changed=bool(keys & {*rule.keys})) for rule in written])
            for title, written in chapters
        ]
        listed = [Rule(str(change), (change.key,), changed=True) for change in changes]
        chapters.append(Chapter(f"Changed from {parent.name}", listed))
    return Rulebook(rules.name, rules.description, chapters, game.credit)


def keys_in_force(rules: Rules) -> set[str]:
    chapters = GAMES[rules.game].rulebook(rules)
    return {key for chapter in chapters for rule in chapter.rules for key in rule.keys}


def warnings_of(rules: Rules, parent: Rules | None = None) -> list[Problem]:
    """The game's own warnings, and one for each change that no rule depends on."""
    found = list(GAMES[rules.game].warnings(rules))
    if parent is None:
        return found
    heeded = keys_in_force(rules) | keys_in_force(parent) | {warning.key for warning in found}
    message = "This change has no effect while the other settings stay as they are."
    changed = (key for key, value, _ in differences(rules, parent) if value is not None)
    return found + [Problem(key, message) for key in changed if key not in heeded]


def as_text(book: Rulebook, width: int = 78) -> str:
    heading = [book.title, textwrap.fill(book.description, width)]
    if any(rule.changed for chapter in book.chapters for rule in chapter.rules):
        heading.append(f"Changed rules are marked {CHANGED_MARK}.")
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
