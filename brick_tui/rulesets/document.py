"""One TOML file: its settings, the line of each, and whatever in it is not TOML."""

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

import tomli

from brick_tui.core.rules import Problem
from brick_tui.core.text import clean, quote
from brick_tui.rulesets import scanner
from brick_tui.rulesets.scanner import Statement
from brick_tui.rulesets.values import EXTENDS, dotted, within

MAX_MISTAKES = 50

KeyPath = tuple[str | int, ...]

_CURLY = (
    "This line has curly quotes (“ ” or ‘ ’), which word processors put in. "
    'Retype them as straight quotes (").'
)
_NOT_PLAIN_TEXT = {
    r"\{\\rtf": "rich text (RTF)",
    r"PK\x03\x04": "a word processor's document or a zip file",
    r"%PDF": "a PDF",
    r"<(!doctype|html|\?xml)": "a web page",
}
_SAVE_AS_TEXT = (
    "Copy the rules into a text editor, and save them as plain text. "
    "In TextEdit, choose Format, then Make Plain Text."
)
_ODD_KEY = "A name with anything but a to z, digits, - and _ needs quotes round it."


@dataclass
class Document:
    label: str
    """How messages name it."""
    data: dict[str, Any] = field(default_factory=dict)
    text: str = ""
    statements: dict[str, Statement] = field(default_factory=dict)
    mistakes: list[Problem] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)
    """The keys whose values are not TOML."""
    whole: bool = True
    """False if some of it could not be read, and it is not known which keys were there."""
    prefix: str = ""
    """For a part of a file, the key of its table and a dot."""

    def locate(self, problem: Problem) -> Problem:
        """The problem with this file's name, and the line of its key."""
        key = f"{self.prefix}{problem.key}".removesuffix(".")
        statement = self._nearest(key)
        line = self._line_of(statement, problem.row) if statement else 0
        return problem._replace(key=key, file=self.label, line=line)

    def part(self, *path: str | int) -> "Document":
        """One of its tables as a document, such as a house rule that lies within another file.

        A name in place of the table stands for the rules of that name.
        """
        data: Any = self.data
        for step in path:
            data = data[step]
        data = {EXTENDS: data} if isinstance(data, str) else data
        prefix = f"{self.prefix}{dotted(path)}."
        return replace(self, data=data, prefix=prefix, mistakes=[], unread=set())

    def _line_of(self, statement: Statement, row: int | None) -> int:
        value = self.text[statement.equals + 1 : statement.end].lstrip()
        if row is not None and value.startswith("["):
            return statement.line + scanner.lines_before_item(value, row)
        if row is None or re.search(r"\\[n\n]", value):
            return statement.line
        drawn = [index for index, line in enumerate(value[3:].split("\n")) if line.strip()]
        return statement.line + (drawn[row] if row < len(drawn) else 0)

    def _nearest(self, key: str) -> Statement | None:
        """The statement that sets this key, or something in it, or else the table around it."""
        while key:
            inside = (found for name, found in self.statements.items() if within(name, key))
            if statement := self.statements.get(key) or next(inside, None):
                return statement
            key = key.rpartition(".")[0]
        return None


def report(problems: Sequence[Problem], subject: str = "These rules have") -> str:
    lines = [str(problem) for problem in problems[:MAX_MISTAKES]]
    if len(lines) == 1:
        return lines[0]
    amount = f"at least {MAX_MISTAKES}" if len(lines) == MAX_MISTAKES else len(lines)
    return "\n  ".join([f"{subject} {amount} mistakes:", *lines])


def read_document(label: str, text: str) -> Document:
    for start, kind in _NOT_PLAIN_TEXT.items():
        if re.match(start, text.lstrip(), re.IGNORECASE):
            problem = Problem("", f"This is {kind}, not plain text. {_SAVE_AS_TEXT}", file=label)
            return Document(label, mistakes=[problem], whole=False)
    text, curly_lines = scanner.straighten(text)
    document = Document(label, text=text)
    try:
        _read(document, scanner.statements(text))
    except scanner.PastLimit as error:
        problem = Problem("", str(error), file=label, line=error.line)
        return Document(label, mistakes=[problem], whole=False)
    keys = {statement.line: key for key, statement in document.statements.items()}
    curly = [Problem(keys.get(line, ""), _CURLY, file=label, line=line) for line in curly_lines]
    lines = set(curly_lines)
    document.mistakes = curly + [found for found in document.mistakes if found.line not in lines]
    return document


def _read(document: Document, statements: list[Statement]) -> None:
    """Parse the file, or failing that each statement alone, to find all that are wrong."""
    try:
        document.data = tomli.loads(document.text)
    except ValueError as error:
        sound = _index(document, statements, is_valid=False)
        try:
            document.data = tomli.loads("\n".join(sound))
        except ValueError:
            document.whole = False
        if not document.mistakes:
            line, document.whole = getattr(error, "lineno", 0), False
            document.mistakes.append(Problem("", _not_toml(error), file=document.label, line=line))
    else:
        _index(document, statements, is_valid=True)


def _index(document: Document, statements: list[Statement], is_valid: bool) -> list[str]:
    """Note each statement's key and any mistake in it. Gives the source of the sound ones."""
    sound: list[str] = []
    table: KeyPath | None = ()
    arrays: Counter[KeyPath] = Counter()
    for statement in statements:
        source = document.text[statement.start : statement.end]
        if is_heading := source.startswith("["):
            path = table = _heading_path(source, arrays)
        else:
            name = _key_path(f"{document.text[statement.start : statement.equals]} = 0")
            path = None if table is None or name is None else table + name
        key = dotted(path or ())
        message = (
            "" if is_valid else _syntax_error(source) or _repetition(document, key, is_heading)
        )
        if key:
            document.statements.setdefault(key, statement)
        if message:
            document.mistakes.append(
                Problem(key, message, file=document.label, line=statement.line)
            )
            document.unread.add(key)
            document.whole &= bool(key) and "\n" not in source
            table = None if is_heading else table  # what follows belongs to no known table
        elif path:
            sound.append(source)
            if "{" in source and not is_heading:
                _index_inner(document, statement, path)
        if len(document.mistakes) >= MAX_MISTAKES:
            document.whole = False
            break
    return sound


def _index_inner(document: Document, outer: Statement, start: KeyPath) -> None:
    found = sorted(scanner.inner_statements(document.text, outer), key=lambda pair: pair[1].start)
    for steps, statement in found:
        path = start
        for step in steps:
            path += (step,) if isinstance(step, int) else _key_path(f"{step} = 0") or ()
        document.statements.setdefault(dotted(path), statement)


def _heading_path(source: str, arrays: Counter[KeyPath]) -> KeyPath | None:
    """A heading's key, with an index after each array of tables. `arrays` counts their tables."""
    names = _key_path(source)
    if names is None:
        return None
    path: KeyPath = ()
    for depth, name in enumerate(names, 1):
        path += (name,)
        if depth == len(names) and source.startswith("[["):
            arrays[path] += 1
        if arrays[path]:
            path += (arrays[path] - 1,)
    return path


def _key_path(source: str) -> KeyPath | None:
    """The parts of the one key in a heading or assignment."""
    with suppress(ValueError):
        inner, path = tomli.loads(source), []
        while isinstance(inner, dict) and inner:
            [(name, inner)] = inner.items()
            path.append(name)
        return tuple(path)
    return None


def _repetition(document: Document, key: str, is_heading: bool) -> str:
    earlier = document.statements.get(key)
    if earlier and is_heading:
        return f"This heading is already on line {earlier.line}. Put its settings together there."
    is_lines = key.endswith((".if", ".do"))
    advice = 'Put them in one list, like ["...", "..."].' if is_lines else "Keep only one."
    return f"This is already set on line {earlier.line}. {advice}" if earlier else ""


def _syntax_error(source: str) -> str:
    try:
        tomli.loads(source)
    except ValueError as error:
        return _advice(source) or _not_toml(error)
    return ""


def _advice(source: str) -> str:
    """What to do about the slips that beginners make most."""
    name, equals, value = source.partition("=")
    if source.startswith("["):
        usual = (
            "A heading is a name in brackets on a line of its own, like [setup] or [ranks.basic]."
        )
        return usual if source.isascii() and " " not in source else f"{usual} {_ODD_KEY}"
    if source.startswith("```"):
        return "There are several ``` blocks here. Keep only the text within the one you want."
    if not equals:
        return f"{quote(source)} is not a setting. Write key = value, or begin a comment with #."
    if _key_path(f"{name} = 0") is None:
        return _ODD_KEY
    value = value.strip()
    if value.startswith(('"""', "'''")):
        return "" if value.count(value[:3]) > 1 else f"This {value[:3]} is never closed."
    if value.startswith(('"', "'")):
        if value.count(value[0]) < 2:
            return f'This {value[0]} is never closed. Text of several lines goes between """.'
        return "Write each \\ as / or as \\\\." if "\\" in value else ""
    if value.count("[") > value.count("]"):
        return "This [ is never closed. End the list with ]."
    if value.count("{") > value.count("}"):
        return "This { is never closed. End the table with }."
    if value.startswith("{"):
        return "A table in braces has key = value, with commas between: { archer = 2, basic = 1 }."
    bare = value.partition("#")[0].strip()
    if not bare:
        return "There is no value after the =."
    if bare.lower() in ("true", "false", "yes", "no"):
        meant = str(bare.lower() in ("true", "yes")).lower()
        return f"{quote(bare)} is not a value. Use true or false. Did you mean {meant}?"
    if bare.startswith("[") or re.fullmatch(r"\w{1,2}(\s*,\s*\w{1,2})+", bare):
        return 'A list has brackets, commas between items, and quotes round letters: ["C", 1, 2].'
    if bare[0].isalpha():
        return f"Text needs quotes. Did you mean {quote(bare)}?"
    return f"{quote(bare)} is not a value. Write a number in plain digits, like 1000."


def _not_toml(error: ValueError) -> str:
    reason = clean(str(error).partition(" (at ")[0])[:100]
    if reason.startswith(
        ("Cannot declare", "Cannot overwrite", "Cannot redefine", "Cannot mutate")
    ):
        return (
            "This table is already begun further up. Put its settings together, either all "
            "under one [heading] or all as heading.key = value."
        )
    return f"This is not valid TOML: {reason}."
