"""One ruleset file: its settings, the line of each, and whatever in it is not TOML."""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from brick_tui.core.rule_settings import dotted
from brick_tui.core.text import clean, quote
from brick_tui.games.validation import MAX_MISTAKES
from brick_tui.rulesets import scanner
from brick_tui.rulesets.scanner import Statement

_CURLY = (
    "This line has curly quotes (“ ” or ‘ ’), which word processors put in. "
    'Retype them as straight quotes (").'
)


class Mistake(NamedTuple):
    file: str
    line: int
    """From 1, or 0 where no line is to blame."""
    key: str
    message: str

    def __str__(self) -> str:
        place = f"{self.file}, line {self.line}" if self.line else self.file
        return ": ".join(part for part in (place, self.key, self.message) if part)


@dataclass
class Document:
    label: str
    """How messages name it."""
    data: dict[str, Any] = field(default_factory=dict)
    text: str = ""
    statements: dict[str, Statement] = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)
    unread: set[str] = field(default_factory=set)
    """The keys whose values are not TOML."""
    whole: bool = True
    """False if some of it could not be read, and it is not known which keys were there."""

    def mistake(self, key: str, message: str, row: int | None = None) -> Mistake:
        statement = self._nearest(key)
        if statement is None:
            return Mistake(self.label, 0, key, message)
        value = self.text[statement.equals + 1 : statement.end].lstrip()
        line = statement.line
        if row is not None and "\n" in value and "\\" not in value:
            line += row + (value[3] == "\n")  # TOML drops a line break right after the quotes
        return Mistake(self.label, line, key, message)

    def _nearest(self, key: str) -> Statement | None:
        """The statement that sets this key, or something in it, or else the table around it."""
        while key:
            inside = (
                found for name, found in self.statements.items() if name.startswith(f"{key}.")
            )
            if statement := self.statements.get(key) or next(inside, None):
                return statement
            key = key.rpartition(".")[0]
        return None


def read_document(label: str, text: str) -> Document:
    # A lone CR ends a line on old Macs, and DOS tools may end a file with Ctrl+Z.
    text, curly_lines = scanner.straighten(re.sub(r"\r+\n|\r", "\n", text).rstrip("\x1a\0"))
    document = Document(label, text=text)
    try:
        _read(document, scanner.statements(text))
    except scanner.PastLimit as error:
        return Document(label, mistakes=[Mistake(label, error.line, "", str(error))], whole=False)
    keys = {statement.line: key for key, statement in document.statements.items()}
    curly = [Mistake(label, line, keys.get(line, ""), _CURLY) for line in curly_lines]
    lines = set(curly_lines)
    document.mistakes = curly + [found for found in document.mistakes if found.line not in lines]
    return document


def _read(document: Document, statements: list[Statement]) -> None:
    """Parse the file, or failing that each statement alone, to find all that are wrong."""
    sound: list[str] = []
    table: tuple[str, ...] | None = ()
    for statement in statements:
        source = document.text[statement.start : statement.end]
        if is_heading := source.startswith("["):
            path = table = _key_path(source)
        else:
            name = _key_path(f"{document.text[statement.start : statement.equals]} = 0")
            path = None if table is None or name is None else table + name
        key = dotted(path or ())
        message = _syntax_error(source) or _repetition(document, key, is_heading)
        if key:
            document.statements.setdefault(key, statement)
        if message:
            document.mistakes.append(Mistake(document.label, statement.line, key, message))
            document.unread.add(key)
            document.whole &= bool(key) and "\n" not in source
        elif key:
            sound.append(source)
        if message and is_heading:
            table = None  # what follows belongs to no known table
        if len(document.mistakes) >= MAX_MISTAKES:
            document.whole = False
            break
    try:
        document.data = tomllib.loads("\n".join(sound) if document.mistakes else document.text)
    except ValueError as error:
        document.whole = False
        if not document.mistakes:
            place = re.search(r"at line (\d+)", str(error))
            line = int(place[1]) if place else 0
            document.mistakes.append(Mistake(document.label, line, "", _not_toml(error)))


def _key_path(source: str) -> tuple[str, ...] | None:
    """The parts of the one key in a heading or assignment."""
    with suppress(ValueError):
        inner, path = tomllib.loads(source), []
        while isinstance(inner, dict) and inner:
            [(name, inner)] = inner.items()
            path.append(name)
        return tuple(path)
    return None


def _repetition(document: Document, key: str, is_heading: bool) -> str:
    earlier = document.statements.get(key)
    if earlier and is_heading:
        return f"This heading is already on line {earlier.line}. Put its settings together there."
    return f"This is already set on line {earlier.line}. Keep only one." if earlier else ""


def _syntax_error(source: str) -> str:
    try:
        tomllib.loads(source)
    except ValueError as error:
        return _advice(source) or _not_toml(error)
    return ""


def _advice(source: str) -> str:
    """What to do about the slips that beginners make most."""
    _, equals, value = source.partition("=")
    if source.startswith("["):
        return "A heading is one word in brackets on a line of its own, like [setup]."
    if not equals:
        return f"{quote(source)} is not a setting. Write key = value, or begin a comment with #."
    value = value.strip()
    if value.startswith(('"""', "'''")):
        return "" if value.count(value[:3]) > 1 else f"This {value[:3]} is never closed."
    if value.startswith(('"', "'")):
        if value.count(value[0]) < 2:
            return f'This {value[0]} is never closed. Text of several lines goes between """.'
        return "Write each \\ as / or as \\\\." if "\\" in value else ""
    if value.count("[") > value.count("]"):
        return "This [ is never closed. End the list with ]."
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
