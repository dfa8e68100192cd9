"""From pydantic's errors to problems in plain words, for any model of a TOML file."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from brick_tui.core.rules import Problem
from brick_tui.core.spelling import closest, did_you_mean
from brick_tui.core.text import count, listing, quote
from brick_tui.rulesets.document import MAX_MISTAKES, Document
from brick_tui.rulesets.outline import Kind, Setting, outline
from brick_tui.rulesets.values import dotted, in_twists, show_value, within

Model = TypeVar("Model", bound=BaseModel)

_SWITCH_WORDS = {
    **dict.fromkeys(("true", "yes", "on", "1"), "true"),
    **dict.fromkeys(("false", "no", "off", "0"), "false"),
}
_OTHER_WORDS = {
    **dict.fromkeys(("then", "effect", "effects"), "do"),
    **dict.fromkeys(("condition", "conditions"), "if"),
    **dict.fromkeys(("event", "trigger"), "when"),
    **dict.fromkeys(("text", "message"), "say"),
}


@dataclass
class Fault:
    """One of pydantic's errors, followed through the model to the setting that it is about."""

    root: Setting
    error: ErrorDetails

    def __post_init__(self) -> None:
        self.path: list[Any] = []
        self.table = self.setting = self.item = self.root
        self.is_unknown = self.error["type"] == "extra_forbidden"
        self.is_bad_name = self.error["loc"][-1:] == ("[key]",) and not self.is_unknown
        self.is_missing = self.error["type"] == "missing"
        for part in self.error["loc"][: -1 if self.is_bad_name or self.is_unknown else None]:
            inner = self.item.inner(part)
            if inner is None:
                break  # the rest names a side of a union
            self.item = inner
            if inner.key != self.setting.key:
                self.table, self.setting = self.setting, inner
                self.path.append(part)
        if self.is_unknown:
            self.table = self.setting
            self.path.append(self.error["loc"][-1])

    @property
    def key(self) -> str:
        return dotted(self.path)

    def problem(self, data: Mapping[str, Any]) -> Problem:
        """Its `related` is the key that may have been meant."""
        if self.is_unknown:
            known = [setting.key for setting in self.root.walk(data)]
            meant = _meant_key(self.table, str(self.path[-1]), known)
            return Problem(self.key, _unknown_key(self.table, meant), (meant,) * bool(meant))
        return Problem(self.key, self._message())

    def _message(self) -> str:
        setting, kind, value = self.setting, self.error["type"], self.error["input"]
        if self.is_bad_name:
            return _bad_name(self.table, str(self.path[-1]))
        if self.is_missing:
            return _missing(setting)
        if kind == "value_error":
            return str(self.error["ctx"]["error"])
        if kind == "too_long" and setting.kind is Kind.ENTRIES:
            return (
                f"There are {len(value)} of these. The most is {setting.schema['maxProperties']}."
            )
        if self.item is not setting:
            return _bad_item(setting, self.item, value)
        return _bad_value(setting, value)


def errors_of(failure: ValidationError) -> list[ErrorDetails]:
    # A list is too short only if it was written so, not for having lost its wrong items.
    return [
        error
        for error in failure.errors(include_url=False)
        if error["type"] != "too_short" or len(error["input"]) < error["ctx"]["min_length"]
    ]


def validate(model: type[Model], document: Document) -> tuple[Model | None, list[Problem]]:
    """What a file holds, or else all that is wrong with it, each with its line."""
    try:
        valid = model.model_validate(document.data)
    except ValidationError as failure:
        faults = [Fault(outline(model), error) for error in errors_of(failure)[:MAX_MISTAKES]]
    else:
        return None if document.mistakes else valid, list(document.mistakes)
    found = [(fault, fault.problem(document.data)) for fault in faults]
    excused = {*document.unread, *(key for _, problem in found for key in problem.related)}
    problems = [
        document.locate(problem)
        for fault, problem in found
        if not fault.is_missing
        or (document.whole and not any(within(key, problem.key) for key in excused))
    ]
    return None, sorted(dict.fromkeys(document.mistakes + problems), key=lambda each: each.line)


def _meant_key(table: Setting, name: str, known: Sequence[str]) -> str:
    """The key most like an unknown name in a table. It may be under the wrong heading."""
    prefix, other = f"{table.key}." if table.key else "", _OTHER_WORDS.get(name.lower())
    if neighbour := closest(other if other in table.names else name, table.names):
        return prefix + neighbour
    if name in known:
        return name
    if in_twists(table.key):
        return ""  # what another twist has is not meant for that one
    last_names: dict[str, list[str]] = {}
    for key in known:
        last_names.setdefault(key.rpartition(".")[2], []).append(key)
    alike = last_names.get(closest(name, last_names), [])
    heading = table.key.split(".")
    if heading[1:] and alike[1:]:
        return ""  # a common word, under one action, rank or square, is meant for that one
    # A name that a few tables share says little, unless one of them is like this table.
    shared = [key for key in alike if {*heading} & {*key.split(".")[:-1]}]
    return next(iter(shared or (alike if len(alike) == 1 or name in last_names else ())), "")


def _unknown_key(table: Setting, meant: str) -> str:
    message = f"There is no such setting.{did_you_mean(meant)}"
    proper_table, _, proper_name = meant.rpartition(".")
    if meant and proper_table != table.key:
        place = f"under [{proper_table}]" if proper_table else "at the top, above every [heading]"
        return f"{message} In a file, {proper_name} goes {place}."
    holder = f"[{table.key}]" if table.key else "The top of the file"
    return f"{message} {holder} takes {listing(table.names)}."


def _missing(setting: Setting) -> str:
    if setting.kind is Kind.TABLE:
        return f"This is missing. Write [{setting.key}], and under it {listing(setting.names)}."
    return f"This is missing. Give {setting.allowed}."


def _bad_name(entries: Setting, name: str) -> str:
    is_name = any(
        re.fullmatch(each, _as_name(name)) for each in entries.schema.get("patternProperties", ())
    )
    allowed = entries.schema.get("x-names", "another name")
    return (
        f"{quote(name)} cannot be the name. Use {allowed}.{did_you_mean(_as_name(name) * is_name)}"
    )


def _as_name(text: str) -> str:
    return "-".join(text.lower().replace("_", " ").split())


def _bad_value(setting: Setting, value: object) -> str:
    if setting.is_table:
        return _not_a_table(setting)
    if setting.kind is Kind.LIST and setting.item.is_table and not isinstance(value, list):
        return f"Write each of these under a heading of its own, [[{setting.key}]]."
    if isinstance(value, list | tuple) and setting.kind is Kind.FACES:
        return f"A die cannot have {count(len(value), 'face')}. Use {setting.allowed}."
    if isinstance(value, list | tuple) and setting.kind is Kind.LIST:
        return f"This cannot have {count(len(value), 'item')}. Use {setting.allowed}."
    guess = _meant_value(setting, value)
    return f"{show_value(value)} is not allowed. Use {setting.allowed}.{did_you_mean(guess)}"


def _bad_item(setting: Setting, item: Setting, value: object) -> str:
    """For a value in a list, or in a list within it."""
    if item.kind is Kind.LIST and not isinstance(value, list | tuple):
        return f"This is not {setting.allowed}.{did_you_mean(_meant_value(setting, value))}"
    verdict = "is not a face" if setting.kind is Kind.FACES else "cannot be in this list"
    guess = _meant_value(item, value)
    return f"{show_value(value)} {verdict}. Use {item.allowed}.{did_you_mean(guess)}"


def _not_a_table(setting: Setting) -> str:
    if setting.kind is Kind.ENTRIES:
        setting = setting.entry
    if not setting.names:
        example = f"{setting.table.rpartition('.')[2]} = {{ {setting.name} = ... }}"
        return f"This is a table of names, each with {setting.allowed}. Write {example}."
    return (
        f"This is a heading, not a setting. Write [{setting.key}] on a line, and under it "
        f"{listing(setting.names)}."
    )


def _meant_value(setting: Setting, value: object) -> str:
    match setting.kind:
        case Kind.CHOICE if isinstance(value, str):
            choice = closest(value, map(str, setting.choices))
            return choice and f'"{choice}"'
        case Kind.SWITCH:
            word = _SWITCH_WORDS.get(show_value(value).strip('"').lower(), "")
            return f"{word}, without quotes" if word and isinstance(value, str) else word
        case Kind.NUMBER | Kind.OTHER:
            return _meant_number(value)
        case Kind.FACES | Kind.LIST if "examples" in setting.schema:
            return f"something like {show_value(setting.example)}"
        case Kind.TEXT if isinstance(value, str) and "pattern" in setting.schema:
            spelt = _as_name(value)
            return quote(spelt) if re.fullmatch(setting.schema["pattern"], spelt) else ""
        case Kind.TEXT if isinstance(value, bool):
            return f"something like {show_value(setting.example)}" * bool(setting.example)
        case Kind.TEXT if isinstance(value, int | float):
            return f'"{show_value(value)}", in quotes'
    return ""


def _meant_number(value: object) -> str:
    if isinstance(value, str) and len(value) < 10 and value.strip().isdecimal():
        return f"{int(value)}, without quotes"
    return show_value(int(value)) if isinstance(value, float) and value.is_integer() else ""
