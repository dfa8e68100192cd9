"""The text of ruleset files: a starter, a new house rule, and changes to one written by hand."""

import textwrap
import tomllib
from collections import Counter
from collections.abc import Mapping
from typing import Any

import tomli_w
import tomlkit
from tomlkit.exceptions import TOMLKitError

from brick_tui.core.errors import RulesetError
from brick_tui.core.rule_settings import (
    EXTENDS,
    FIXED_KEYS,
    LABEL_KEYS,
    Kind,
    flatten,
    nest,
    settings_of,
    show_value,
    values_of,
)
from brick_tui.core.rules import Rules
from brick_tui.rulesets import scanner
from brick_tui.rulesets.document import read_document

_INSTRUCTIONS = """\
# A house rule for Brick TUI. It plays like the rules that it extends, except for
# what you change here. To change a setting below, delete the # in front of it and
# type a new value. Then look for mistakes with: brick-tui rules check NAME
"""
_NOTES = textwrap.TextWrapper(88, "## ", "## ", break_on_hyphens=False)


def new_text(values: Mapping[str, object]) -> str:
    """A file that sets these dotted keys."""
    return tomli_w.dumps(nest(values), multiline_strings=True)


def starter_text(name: str, extends: str, parent: Rules) -> str:
    """A house rule that changes nothing yet, with every setting ready in a comment.

    The keys are dotted, so that uncommenting one line is enough, with no heading to find.
    """
    labels = {EXTENDS: extends, "name": name, "description": f"A house rule for {parent.name}."}
    blocks = [_INSTRUCTIONS.replace("NAME", f'"{name}"' if " " in name else name), new_text(labels)]
    values = values_of(parent)
    for key, setting in settings_of(type(parent)).items():
        if key in (*FIXED_KEYS, *LABEL_KEYS):
            continue
        if setting.kind is Kind.MAP:
            advice, value = "Delete the # that begins each line below.", f'"""\n{values[key]}"""'
        else:
            advice, value = f"Use {setting.allowed}.", show_value(values[key])
        notes = _NOTES.fill(f"{setting.help} {advice}")
        blocks.append(f"{notes}\n{textwrap.indent(f'{key} = {value}', '# ')}\n")
    return "\n".join(blocks)


def edited_text(text: str, changes: Mapping[str, object | None]) -> str:
    """The text with these dotted keys set, or removed where None, and every comment kept."""
    before = read_document("", text)
    wanted = {k: v for k, v in {**flatten(before.data), **changes}.items() if v is not None}
    try:
        document = tomlkit.parse(_free_comments(before.text, changes))
        for key, value in changes.items():
            _change(document, key.split("."), value)
        edited = tomlkit.dumps(document)
        is_faithful = flatten(tomllib.loads(edited)) == wanted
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


def _free_comments(text: str, changes: Mapping[str, object | None]) -> str:
    """Copy comments that would go with a removed or replaced value to lines above it."""
    found = read_document("", text).statements
    touched = [(found[key], value) for key, value in changes.items() if key in found]
    for statement, value in sorted(touched, key=lambda pair: -pair[0].start):
        comments = statement.comments
        if value is not None and comments and text.endswith(comments[-1], 0, statement.end):
            comments = comments[:-1]  # tomlkit keeps the one after a value that it replaces
        above = "".join(f"{comment}\n" for comment in comments)
        text = text[: statement.start] + above + text[statement.start :]
    return text if text.endswith("\n") else f"{text}\n"


def _change(table: Any, path: list[str], value: object | None) -> None:
    name, *rest = path
    if rest and name in table:
        _change(table[name], rest, value)
    elif value is None:
        if not rest:
            table.pop(name, None)
    else:
        if isinstance(value, str) and "\n" in value:
            value = tomlkit.value(f'"""\n{value}"""')
        table[name] = nest({".".join(rest): value}) if rest else value
