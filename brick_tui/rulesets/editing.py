"""Changing a file that was written by hand, and keeping its comments and its layout.

The text is changed in place, and read back to be sure. tomlkit is no help here: it misplaces a
table that is added among dotted keys, which is how a starter states everything.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress

import tomli

from brick_tui.core.errors import RulesetError
from brick_tui.rulesets import scanner
from brick_tui.rulesets.document import read_document
from brick_tui.rulesets.scanner import Statement
from brick_tui.rulesets.values import entry_of, flatten, in_twists, nest, twists_in, within
from brick_tui.rulesets.writing import toml_key, toml_text, toml_value

_REFUSAL = (
    "This file cannot be changed here without losing part of it, so it is as it was. "
    "Change it in a text editor."
)


def edited_text(text: str, stated: Mapping[str, object]) -> str:
    """The text with as little changed as will make it state just these dotted keys."""
    before = read_document("", text)
    if before.mistakes:
        raise RulesetError(_REFUSAL)
    edited = before.text if before.text.endswith("\n") else f"{before.text}\n"
    found, order = flatten(before.data, keep_empty=True), twists_in(stated)
    removed = [_emptied(key, stated.keys() & found) for key in found if key not in stated]
    kept = (key for key in found if not within(key, *removed))
    if twists_in([*kept, *stated]) != order:
        removed += order  # the order counts, so they are all written afresh
    values = {
        key: value
        for key, value in stated.items()
        if value != found.get(key) or value is False or within(key, *removed)
    }
    wanted = {k: v for k, v in flatten(before.data).items() if not within(k, *removed)}
    edited = _first_that_says(wanted, [_without(edited, removed)])
    # Twists that the file lacks are added in one go, since each try reads all of it again.
    there = {*map(entry_of, read_document("", edited).statements)}
    new = {k: v for k, v in values.items() if in_twists(k) and entry_of(k) not in there}
    with suppress(RulesetError):  # as when they are within braces
        edited = _first_that_says(wanted | flatten(nest(new)), [edited + toml_text(nest(new))])
        wanted |= flatten(nest(new))
        values = {key: value for key, value in values.items() if key not in new}
    for key, value in values.items():
        wanted |= flatten(nest({key: value}))
        edited = _first_that_says(wanted, _ways_to_set(edited, key, toml_value(value)))
    return edited.replace("\n", "\r\n") if "\r\n" in text else edited


def _emptied(key: str, kept: Collection[str]) -> str:
    """The key, or the entry around it if nothing else there is kept."""
    names = key.split(".")
    tables = (".".join(names[:length]) for length in range(2, len(names)))
    return next((table for table in tables if not any(within(k, table) for k in kept)), key)


def _first_that_says(wanted: Mapping[str, object], texts: Iterable[str]) -> str:
    for text in texts:
        with suppress(ValueError):
            if flatten(tomli.loads(text)) == wanted:
                return text
    raise RulesetError(_REFUSAL)


def _without(text: str, keys: Sequence[str]) -> str:
    """The text with only the comments left of each statement within these keys."""
    found = [
        each for name, each in read_document("", text).statements.items() if within(name, *keys)
    ]
    outermost = [a for a in found if not any(b.start < a.start < b.end for b in found)]
    for statement in sorted(outermost, key=lambda each: -each.start):
        start, end = statement.start, statement.end
        comments = _comment_lines(text[start:end])
        end += text[end] in ",\n"
        if not comments and text[end - 1] == "\n":
            start = len(text[:start].rstrip(" \t"))
        text = text[:start] + comments + text[end:]
    return text


def _comment_lines(source: str) -> str:
    return "".join(f"{comment}\n" for comment in scanner.comments(source))


def _ways_to_set(text: str, key: str, value: str) -> Iterator[str]:
    """From the tidiest. TOML allows only some of them, by how the key's tables were begun."""
    statements = read_document("", text).statements
    if (own := statements.get(key)) and own.equals:
        source = text[own.equals + 1 : own.end]
        start, end = len(source) - len(source.lstrip()), scanner.value_end(source)
        line = text[own.start : own.equals + 1] + source[:start] + value + source[end:]
        yield text[: own.start] + _comment_lines(source[:end]) + line + text[own.end :]
        return
    names = key.split(".")
    tables = [".".join(names[:length]) for length in reversed(range(len(names)))]
    holder = next((table for table in tables if table in statements), "")
    setting = f"{toml_key(key.removeprefix(f'{holder}.') if holder else key)} = {value}"
    if holder and statements[holder].equals:
        yield _within_braces(text, statements[holder], setting)
        return
    if holder != tables[0]:
        yield f"{text}\n[{toml_key(tables[0])}]\n{toml_key(names[-1])} = {value}\n"
    end = _end_of_section(text, statements.get(holder))
    yield f"{text[:end]}\n{setting}{text[end:]}"


def _within_braces(text: str, table: Statement, setting: str) -> str:
    end = table.start + scanner.value_end(text[table.start : table.end]) - 1
    last = table.start + scanner.value_end(text[table.start : end])
    comma = "" if text[last - 1] in "{," else ","
    if "\n" not in text[last:end]:
        return f"{text[:last]}{comma} {setting} {text[end:]}"
    return f"{text[:last]}{comma}{text[last:end].rstrip()}\n  {setting},\n{text[end:]}"


def _end_of_section(text: str, heading: Statement | None) -> int:
    """Where the last setting ends that is under a heading, or above them all."""
    end = heading.end if heading else 0
    for statement in scanner.statements(text):
        if statement.start >= end:
            if text[statement.start] == "[":
                break
            end = statement.end
    return end
