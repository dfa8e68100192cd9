"""A ruleset with all that it extends, read and checked together."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from brick_tui.core.errors import RulesetError
from brick_tui.core.files import real
from brick_tui.core.rules import Problem, Rules
from brick_tui.core.text import clean
from brick_tui.rulesets.checking import blame, check
from brick_tui.rulesets.differences import warnings_of
from brick_tui.rulesets.document import Document, read_document, report
from brick_tui.rulesets.lookup import MAX_BYTES as MAX_BYTES
from brick_tui.rulesets.lookup import Folders
from brick_tui.rulesets.values import EXTENDS, nest, show_value

MAX_PARENTS = 32


@dataclass(frozen=True)
class Chain:
    documents: tuple[Document, ...]
    """From the base to the ruleset itself, and then any settings changed on top."""
    paths: tuple[Path, ...] = ()

    def with_settings(self, settings: Mapping[str, object], label: str = "") -> "Chain":
        changes = (_setting_document(label, key, value) for key, value in settings.items())
        return replace(self, documents=(*self.documents, *changes))

    def check(self) -> tuple[Rules | None, list[Problem]]:
        """The rules, or else every mistake, with the ruleset's own before its parents'."""
        return check(self.documents)[:2]

    def rules(self) -> Rules:
        """Raises `RulesetError`."""
        rules, problems = self.check()
        if rules is None:
            raise RulesetError(report(problems))
        return rules

    def warnings(self) -> list[Problem]:
        found = [blame(self.documents, each) for each in warnings_of(self.rules(), self.parent())]
        for path, document in zip(self.paths, self.documents, strict=False):
            if os.path.lexists(f"{path}.txt"):
                message = f"{clean(path.name)}.txt is not read while this file is beside it."
                found.append(Problem("", message, file=document.label))
        return found

    def parent(self) -> Rules | None:
        """The nearest parent that can be played by itself.

        For a ruleset with no parent but with settings on top, it is the ruleset without them.
        """
        has_only_settings = len(self.documents) > len(self.paths) == 1
        for length in reversed(range(1, len(self.paths) + has_only_settings)):
            if rules := Chain(self.documents[:length]).check()[0]:
                return rules
        return None


def read_chain(folders: Folders, path: Path, own: Document | None = None) -> Chain:
    """The ruleset in a file, or in `own`, which is a part of that file.

    Raises `RulesetError` only if the file itself cannot be opened.
    """
    documents, paths = [own or read_file(folders, path)], [path]
    while EXTENDS in (child := documents[-1]).data:
        try:
            path = _parent_path(folders, child.data[EXTENDS], paths)
            documents.append(read_file(folders, path))
            paths.append(path)
        except RulesetError as error:
            child.mistakes.append(child.locate(Problem(EXTENDS, str(error))))
            child.whole = False
            break
    return Chain(tuple(reversed(documents)), tuple(reversed(paths)))


def read_file(folders: Folders, path: Path) -> Document:
    """Raises `RulesetError` if it cannot be opened."""
    return read_document(folders.label(path), folders.read(path))


def _parent_path(folders: Folders, name: object, children: list[Path]) -> Path:
    if not isinstance(name, str):
        raise RulesetError(
            f'{show_value(name)} is not allowed. Use one ruleset\'s name in quotes, like "creep".'
        )
    seen = [real(child) for child in children]
    path = folders.find(name.strip(), children[-1], seen)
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
        document.mistakes.append(document.locate(Problem(EXTENDS, message)))
    return document
