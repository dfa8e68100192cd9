"""Each setting of a ruleset by its dotted key: its help, what it allows, and its value.

All of it is read from the models, so messages, the editor, the starter and the schema agree.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from brick_tui.core.rules import Rules
from brick_tui.core.text import listing, quote

EXTENDS = "extends"
FIXED_KEYS = ("format", "game")
LABEL_KEYS = ("name", "description")


class Kind(Enum):
    NUMBER = "integer"
    SWITCH = "boolean"
    FACES = "array"
    TEXT = "string"
    CHOICE = "choice"
    MAP = "map"


@dataclass(frozen=True)
class Setting:
    key: str
    schema: Mapping[str, Any]
    """The JSON Schema of its value."""

    @property
    def table(self) -> str:
        return self.key.rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]

    @property
    def help(self) -> str:
        return str(self.schema["description"])

    @property
    def choices(self) -> list[str]:
        return [self.schema["const"]] if "const" in self.schema else self.schema.get("enum", [])

    @property
    def kind(self) -> Kind:
        if self.choices:
            return Kind.CHOICE
        return Kind.MAP if "x-symbols" in self.schema else Kind(self.schema["type"])

    @property
    def allowed(self) -> str:
        """What the value may be, such as "a whole number from 1 to 12"."""
        schema = self.schema
        match self.kind:
            case Kind.FACES:
                return f"a list of 1 to {schema['maxItems']} faces, each {self.allowed_face}"
            case Kind.TEXT:
                return f"text of {schema.get('minLength', 0)} to {schema['maxLength']} characters"
            case Kind.MAP:
                return 'rows of symbols between two lines of """'
            case Kind.SWITCH:
                return "true or false"
        return _allowed_value(schema)

    @property
    def allowed_face(self) -> str:
        face = self.schema["items"]
        return listing(map(_allowed_value, face.get("anyOf", [face])), "or")

    @property
    def example(self) -> object:
        """Some value that is allowed."""
        if "default" in self.schema:
            return self.schema["default"]
        examples = self.schema.get("examples") or self.choices
        return examples[0] if examples else self.schema.get("minimum", False)


def _allowed_value(schema: Mapping[str, Any]) -> str:
    if schema["type"] != "integer":
        return listing(map(quote, schema.get("enum") or [schema["const"]]), "or")
    low, high = schema["minimum"], schema["maximum"]
    return str(low) if low == high else f"a whole number from {low} to {high}"


@cache
def settings_of(model: type[Rules]) -> dict[str, Setting]:
    root = model.model_json_schema()

    def walk(table: Mapping[str, Any], prefix: str) -> Iterator[Setting]:
        for name, schema in table["properties"].items():
            if "$ref" in schema:
                yield from walk(root["$defs"][schema["$ref"].split("/")[-1]], f"{prefix}{name}.")
            elif name == "ranks":
                [entry] = schema["patternProperties"].values()
                for rank in ("basic", "upgraded", "superb"):
                    yield from walk(root["$defs"][entry["$ref"].split("/")[-1]], f"ranks.{rank}.")
            elif "x-names" not in schema and schema.get("default") != []:
                yield Setting(prefix + name, {k: v for k, v in schema.items() if k != "title"})

    return {setting.key: setting for setting in walk(root, "")}


def dotted(parts: Iterable[object]) -> str:
    """A key as TOML would spell it, fit to show however odd it is."""
    names = map(str, parts)
    return ".".join(name if re.fullmatch(r"[\w-]{1,40}", name) else quote(name) for name in names)


def flatten(data: Mapping[str, Any], depth: int = 3) -> dict[str, Any]:
    """Tables within tables, as one table with dotted keys."""
    flat: dict[str, Any] = {}
    for name, value in data.items():
        prefix = dotted([name])
        if isinstance(value, Mapping) and depth:
            flat |= {f"{prefix}.{key}": inner for key, inner in flatten(value, depth - 1).items()}
        else:
            flat[prefix] = value
    return flat


def nest(values: Mapping[str, Any]) -> dict[str, Any]:
    """Dotted keys, as tables within tables."""
    data: dict[str, Any] = {}
    for key, value in values.items():
        *tables, name = key.split(".")
        table = data
        for step in tables:
            table = table.setdefault(step, {})
        table[name] = value
    return data


def values_of(rules: Rules) -> dict[str, Any]:
    return flatten(rules.model_dump(mode="json"))


def show_value(value: object) -> str:
    """Any value in one short line, spelt as in a ruleset."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return str(value) if value.bit_length() < 100 else "a huge number"
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, list | tuple):
        items = ["[...]" if isinstance(v, list | tuple) else show_value(v) for v in value[:100]]
        return f"[{', '.join(items)}{', ...' if len(value) > len(items) else ''}]"
    if isinstance(value, Mapping):
        return "a table"
    return str(value) if isinstance(value, float) else quote(str(value)).strip('"')


class Difference(NamedTuple):
    key: str
    value: Any
    was: Any

    def __str__(self) -> str:
        if isinstance(self.value, str) and "\n" in self.value:
            return f"{self.key} is redrawn"
        return f"{self.key} = {show_value(self.value)} (was {show_value(self.was)})"


def differences(rules: Rules, parent: Rules) -> list[Difference]:
    """The settings that make `rules` play differently from `parent`, of the same game."""
    before = values_of(parent)
    return [
        Difference(key, value, before[key])
        for key, value in values_of(rules).items()
        if key not in LABEL_KEYS and value != before.get(key, value)
    ]
