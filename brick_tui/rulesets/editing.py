"""Changing a file that was written by hand, and keeping its comments and its layout."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import tomli
import tomlkit
from tomlkit.exceptions import TOMLKitError

from brick_tui.core.errors import RulesetError
from brick_tui.rulesets import scanner
from brick_tui.rulesets.document import read_document
from brick_tui.rulesets.scanner import Statement
from brick_tui.rulesets.values import flatten, nest, within
from brick_tui.rulesets.writing import toml_value


def edited_text(text: str, values: Mapping[str, object], removed: Sequence[str]) -> str:
    """The text without some dotted keys and all that is in them, and with others set."""
    before = read_document("", text)
    kept = {k: v for k, v in flatten(before.data).items() if not any(within(k, r) for r in removed)}
    try:
        document = tomlkit.parse(_free_comments(_without(before.text, removed), values))
        for key, value in values.items():
            _set(document, key.split("."), value)
        edited = tomlkit.dumps(document)
        is_faithful = flatten(tomli.loads(edited)) == flatten(nest({**kept, **values}))
    except (TOMLKitError, ValueError):
        is_faithful = False
    if (
        before.mistakes
        or not is_faithful
        or Counter(scanner.comments(before.text)) - Counter(scanner.comments(edited))
    ):
        raise RulesetError(
            "This file cannot be changed here without losing part of it, so it is as it was. "
            "Change it in a text editor."
        )
    return edited.replace("\n", "\r\n") if "\r\n" in text else edited


def _without(text: str, keys: Sequence[str]) -> str:
    """The text with only the comments left of each statement that is within one of these keys."""
    statements = read_document("", text).statements
    found = [each for name, each in statements.items() if any(within(name, key) for key in keys)]
    outermost = [a for a in found if not any(b.start < a.start < b.end for b in found)]
    for statement in sorted(outermost, key=lambda each: -each.start):
        comments, end = _comments_in(text, statement), statement.end
        is_inline = text[end : end + 1] in (",", "}")
        end += text[end : end + 1] in (",", "\n")
        left = "".join(f"{comment}\n" for comment in comments)
        text = text[: statement.start] + (f" {left}" if is_inline and left else left) + text[end:]
    return text


def _comments_in(text: str, statement: Statement) -> list[str]:
    return scanner.comments(text[statement.start : statement.end])


def _free_comments(text: str, values: Mapping[str, object]) -> str:
    """Copy comments that would go with a replaced value to lines above it."""
    statements = read_document("", text).statements
    touched = [statements[key] for key in values if key in statements]
    for statement in sorted(touched, key=lambda each: -each.start):
        source = text[statement.start : statement.end]
        # tomlkit keeps those that come after the value.
        comments = scanner.comments(source[: scanner.value_end(source)])
        above = "".join(f"{comment}\n" for comment in comments)
        text = text[: statement.start] + above + text[statement.start :]
    return text if text.endswith("\n") else f"{text}\n"


def _set(table: Any, path: list[str], value: object) -> None:
    name, *rest = path
    if rest and name in table:
        _set(table[name], rest, value)
    else:
        item = tomlkit.value(toml_value(value)) if isinstance(value, str) else value
        table[name] = nest({".".join(rest): item}) if rest else item
