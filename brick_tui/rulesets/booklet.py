"""A whole rulebook to read or print: the game's chapters, and what differs from the parent."""

import re
import textwrap
from dataclasses import dataclass

from brick_tui.core.rule_settings import Difference, differences
from brick_tui.core.rulebook import CHANGED_MARK, Chapter, Rule, as_text
from brick_tui.core.rules import Problem, Rules
from brick_tui.games import GAMES

# What some flavour of Markdown gives a meaning to, including what turns an address into a link.
_MARKUP = re.compile(r"[\\`*_{}\[\]<>#|~$@^]|^[-+=:]|[&:](?=\S)|(?<=www)\.", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])")


@dataclass(frozen=True)
class Booklet:
    rules: Rules
    parent: Rules | None = None

    @property
    def differences(self) -> list[Difference]:
        return differences(self.rules, self.parent) if self.parent else []

    @property
    def changed(self) -> set[str]:
        return {difference.key for difference in self.differences}

    @property
    def credit(self) -> str:
        return GAMES[self.rules.game].credit

    def _idle_changes(self) -> list[Problem]:
        """Changes that no rule depends on, such as `rounds` in a game that does not count them."""
        books = (GAMES[each.game].rulebook(each) for each in (self.rules, self.parent) if each)
        rules = (rule for book in books for chapter in book for rule in chapter.rules)
        in_play = {key for rule in rules for key in rule.keys}
        message = "This change has no effect while the other settings stay as they are."
        return [Problem(key, message) for key, _, _ in self.differences if key not in in_play]

    def warnings(self) -> list[Problem]:
        return [*self.rules.warnings(), *self._idle_changes()]

    def chapters(self) -> list[Chapter]:
        chapters = GAMES[self.rules.game].rulebook(self.rules)
        if self.parent is None or not self.differences:
            return chapters
        changes = [Rule(str(change), (change.key,)) for change in self.differences]
        return [*chapters, Chapter(f"Changed from {self.parent.name}", changes)]

    def text(self, width: int) -> str:
        heading = [self.rules.name, textwrap.fill(self.rules.description, width)]
        if self.changed:
            heading.append(f"Changed rules are marked {CHANGED_MARK}.")
        body = as_text(self.chapters(), width, self.changed)
        return "\n\n".join(
            ["\n".join(filter(None, heading)), body, textwrap.fill(self.credit, width)]
        )

    def markdown(self) -> str:
        blocks = [f"# {_plain(self.rules.name)}", _plain(self.rules.description)]
        changed = self.changed
        for chapter in self.chapters():
            items = (_item(rule, rule.depends_on(changed)) for rule in chapter.rules)
            blocks += [f"## {_plain(chapter.title)}", "\n".join(items).strip()]
        return "\n\n".join(filter(None, [*blocks, _plain(self.credit)]))


def _item(rule: Rule, changed: bool) -> str:
    if rule.verbatim:
        return ("- **Changed:**\n" if changed else "") + f"\n```text\n{rule.text}\n```\n"
    return f"- {'**Changed:** ' if changed else ''}{_plain(rule.text)}"


def _plain(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", text))
