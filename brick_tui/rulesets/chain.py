"""A ruleset with all that it extends, read and checked together."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from brick_tui.core import files
from brick_tui.core.errors import RulesetError
from brick_tui.core.rule_settings import EXTENDS, nest, show_value
from brick_tui.core.rules import Rules
from brick_tui.core.text import clean
from brick_tui.games import validation
from brick_tui.games.validation import MAX_MISTAKES, Finding
from brick_tui.rulesets.booklet import Booklet
from brick_tui.rulesets.document import Document, Mistake, read_document
from brick_tui.rulesets.lookup import Shelves, real

MAX_BYTES = 256 * 1024
MAX_PARENTS = 32


@dataclass(frozen=True)
class Chain:
    documents: tuple[Document, ...]
    """From the base to the ruleset itself, and then any settings changed on top."""
    paths: tuple[Path, ...] = ()

    def with_settings(self, settings: Mapping[str, object], label: str = "") -> "Chain":
        changes = (_setting_document(label, key, value) for key, value in settings.items())
        return replace(self, documents=(*self.documents, *changes))

    def check(self) -> tuple[Rules | None, list[Mistake]]:
        """The rules, or else every mistake, with the ruleset's own before its parents'."""
        documents = self.documents
        unread = {key for document in documents for key in document.unread}
        whole = all(document.whole for document in documents)
        rules, findings = validation.check(self._layers(), unread, whole)
        mistakes = [mistake for document in documents for mistake in document.mistakes]
        mistakes += self._placed(findings)
        order = {document.label: index for index, document in enumerate(documents)}
        mistakes.sort(key=lambda mistake: (-order[mistake.file], not mistake.line, mistake.line))
        return None if mistakes else rules, mistakes

    def rules(self) -> Rules:
        """Raises `RulesetError`."""
        rules, mistakes = self.check()
        if rules is None:
            raise RulesetError(report(mistakes))
        return rules

    def warnings(self) -> list[Mistake]:
        layers, oddities = self._layers(), Booklet(self.rules(), self.parent()).warnings()
        return self._placed(validation.blame(layers, oddity) for oddity in oddities)

    def parent(self) -> Rules | None:
        """The nearest parent that can be played by itself.

        For a ruleset with no parent but with settings on top, it is the ruleset without them.
        """
        has_only_settings = len(self.documents) > len(self.paths) == 1
        for length in reversed(range(1, len(self.paths) + has_only_settings)):
            if rules := Chain(self.documents[:length]).check()[0]:
                return rules
        return None

    def inherited(self) -> Rules | None:
        """The rules that the file would give if it changed nothing, if they can be played."""
        return Chain(self.documents[: len(self.paths) - 1]).check()[0] if self.paths[1:] else None

    def _layers(self) -> list[validation.Layer]:
        return [{k: v for k, v in each.data.items() if k != EXTENDS} for each in self.documents]

    def _placed(self, findings: Iterable[Finding]) -> list[Mistake]:
        return [self.documents[at].mistake(p.key, p.message, p.row) for at, p in findings]


def report(mistakes: list[Mistake]) -> str:
    lines = [str(mistake) for mistake in mistakes[:MAX_MISTAKES]]
    if len(lines) == 1:
        return lines[0]
    amount = f"at least {MAX_MISTAKES}" if len(lines) == MAX_MISTAKES else len(lines)
    return "\n  ".join([f"These rules have {amount} mistakes:", *lines])


def read_chain(shelves: Shelves, path: Path) -> Chain:
    """Raises `RulesetError` only if the file itself cannot be opened."""
    documents, paths = [_read(shelves, path)], [path]
    while EXTENDS in (child := documents[-1]).data:
        try:
            path = _parent_path(shelves, child.data[EXTENDS], paths)
            documents.append(_read(shelves, path))
            paths.append(path)
        except RulesetError as error:
            child.mistakes.append(child.mistake(EXTENDS, str(error)))
            child.whole = False
            break
    return Chain(tuple(reversed(documents)), tuple(reversed(paths)))


def read_source(shelves: Shelves, path: Path) -> str:
    """The text of a ruleset's file. Raises `RulesetError`."""
    try:
        return files.read_text(path, MAX_BYTES)
    except FileNotFoundError:
        raise RulesetError(f"There is no file {label(shelves, path)}.") from None
    except (OSError, ValueError) as error:
        raise RulesetError(f"{label(shelves, path)} cannot be read: {files.why(error)}.") from None


def label(shelves: Shelves, path: Path) -> str:
    shown = shelves.home.show(path)
    return shown if shown.isprintable() else clean(shown)


def _read(shelves: Shelves, path: Path) -> Document:
    return read_document(label(shelves, path), read_source(shelves, path))


def _parent_path(shelves: Shelves, name: object, children: list[Path]) -> Path:
    if not isinstance(name, str):
        raise RulesetError(
            f'{show_value(name)} is not allowed. Use one ruleset\'s name in quotes, like "creep".'
        )
    seen = [real(child) for child in children]
    path = shelves.find(name.strip(), children[-1], seen)
    if real(path) in seen:
        loop = [clean(step.name) for step in (*children[seen.index(real(path)) :], path)]
        raise RulesetError(
            f"This makes a cycle: {' extends '.join(loop)}. "
            'One of them must extend other rules, such as "creep" or "warriors".'
        )
    if len(children) > MAX_PARENTS:
        raise RulesetError(f"The chain of parents is longer than the limit of {MAX_PARENTS}.")
    return path


def _setting_document(label: str, key: str, value: object) -> Document:
    document = Document(label, nest({key: value}))
    if EXTENDS in document.data:
        message = "Only a file can extend other rules. Name those rules instead."
        document.mistakes.append(document.mistake(EXTENDS, message))
    return document
