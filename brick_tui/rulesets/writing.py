"""The text of new ruleset files: a starter, and a house rule with or without comments."""

import re
import textwrap
from collections.abc import Iterator, Mapping
from typing import Any

import tomli_w

from brick_tui.core.rules import Rules
from brick_tui.core.text import clean
from brick_tui.rulesets.outline import Kind, Setting, outline
from brick_tui.rulesets.values import (
    EXTENDS,
    FIXED_KEYS,
    LABEL_KEYS,
    TWIST_TABLES,
    data_of,
    flatten,
    in_twists,
    nest,
    stated_values,
    within,
)

_INSTRUCTIONS = """\
# A house rule for Brick TUI. It plays like the rules that it extends, except for
# what you change here. To change a setting below, delete the # in front of it and
# type a new value. Then look for mistakes with: brick-tui rules check NAME
"""


def as_argument(name: str) -> str:
    """A ruleset's name as every shell takes it. cmd.exe knows only double quotes."""
    return f'"{name}"' if {*" '"} & {*name} else name


def toml_value(value: object) -> str:
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    if isinstance(value, Mapping):
        return "{}"  # a table with anything in it is written key by key
    return tomli_w.dumps({"_": value}, multiline_strings=True).removeprefix("_ = ").rstrip("\n")


def toml_key(key: str) -> str:
    return ".".join(map(_toml_name, key.split(".")))


def _toml_name(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else toml_value(name)


def toml_text(data: Mapping[str, Any], notes: Mapping[str, str] = {}, heading: str = "") -> str:
    """Tables within tables, and arrays of them, with a comment above each noted key.

    Unlike tomli-w's, a die stays on one line.
    """
    lines, blocks = [], []
    for name, value in data.items():
        key = f"{heading}.{_toml_name(name)}".removeprefix(".")
        if isinstance(value, Mapping):
            inner = toml_text(value, notes, key)
            blocks.append(inner if inner.startswith("\n") else f"\n[{key}]\n{inner}")
        elif isinstance(value, list | tuple) and value and isinstance(value[0], Mapping):
            blocks += [f"\n[[{key}]]\n{toml_text(table, notes, key)}" for table in value]
        elif value is not None:
            lines += [f"{_comment(notes[key])}\n"] if key in notes else []
            lines.append(f"{_toml_name(name)} = {toml_value(value)}\n")
    return "".join(lines + blocks)


def new_text(values: Mapping[str, object], heading: str = "", notes: Mapping[str, str] = {}) -> str:
    """A file that sets these dotted keys, under a comment."""
    notes = {toml_key(key): note for key, note in notes.items()}
    return f"{_comment(heading)}\n" * bool(heading) + toml_text(nest(values), notes)


def _comment(text: str, mark: str = "# ") -> str:
    wrapper = textwrap.TextWrapper(88, mark, mark, break_on_hyphens=False)
    return "\n".join(wrapper.fill(clean(line)) or mark.strip() for line in text.splitlines())


def starter_text(name: str, extends: str, parent: Rules) -> str:
    """A house rule that changes nothing yet, with every setting ready in a comment.

    The keys are dotted, so that uncommenting one line is enough, with no heading to find.
    """
    labels = {EXTENDS: extends, "name": name, "description": f"A house rule for {parent.name}."}
    blocks = [_INSTRUCTIONS.replace("NAME", as_argument(name)) + "\n" + new_text(labels).strip()]
    values, explained = stated_values(parent), set()
    settings = outline(type(parent)).walk(data_of(parent))
    for setting in sorted(settings, key=lambda each: within(each.key, *TWIST_TABLES)):
        key = setting.key
        if key in (*FIXED_KEYS, *LABEL_KEYS) or setting.kind is Kind.TABLE:
            continue
        if in_twists(key) and key not in values:
            continue
        if key in values:
            notes = _advice(setting)
            lines = textwrap.indent(f"{toml_key(key)} = {toml_value(values[key])}", "# ")
        else:
            notes, lines = _addition(setting)
        is_repeat = (setting.name, notes) in explained  # as for each rank after the first
        explained.add((setting.name, notes))
        if not is_repeat:
            blocks.append(f"\n{_comment(notes, '## ')}\n{lines}")
        elif key in values:
            blocks.append(lines if setting.table in blocks[-1] else f"\n{lines}")
    return "\n".join(blocks) + "\n"


def _advice(setting: Setting) -> str:
    if setting.kind is Kind.MAP:
        return f"{setting.help} Delete the # that begins each line below."
    return f"{setting.help} Use {setting.allowed}."


def _addition(setting: Setting) -> tuple[str, str]:
    """Words and an example for what the parent does not state, such as one more rank."""
    if setting.follows:
        notes = f"{_advice(setting)} It follows {setting.follows} until you delete the ## here:"
        example = {setting.key: setting.example}
    else:
        notes = f"{setting.help} To add one, delete each ## here:"
        example = flatten(nest({setting.key: setting.schema["x-new"]}), keep_empty=True)
    lines = (f"##   {toml_key(key)} = {toml_value(value)}" for key, value in example.items())
    return "\n".join([*_entry_notes(setting), notes]), "\n".join(lines)


def _entry_notes(setting: Setting) -> Iterator[str]:
    if setting.kind is Kind.ENTRIES and "x-fixed" not in setting.schema:
        for each in setting.entry.walk() if setting.key not in TWIST_TABLES else ():
            yield f"{each.key}: {_advice(each)}"
