"""Settings as plain data: tables within tables, or one table with dotted keys."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any

from pydantic import BaseModel

from brick_tui.core.rules import Rules
from brick_tui.core.text import quote

EXTENDS, MAP = "extends", "board.map"
FIXED_KEYS = ("format", "game")
LABEL_KEYS = ("name", "description")
TWIST_TABLES = ("twists", "cards", "counters")

_MAX_SHOWN = 100
_MAX_DEPTH = 10


def dotted(parts: Iterable[str | int]) -> str:
    """A key that is fit to show however odd it is. The tables of an array count from 1."""
    return ".".join(str(part + 1) if isinstance(part, int) else _shown(part) for part in parts)


@lru_cache(maxsize=1024)
def _shown(name: str) -> str:
    is_plain = name.isprintable() and name == name.strip() and not {*'."'} & {*name}
    return name if is_plain and 0 < len(name) <= 40 else quote(name)


def within(key: str, *tables: str) -> bool:
    """Whether the key is one of the tables, or lies in one."""
    return any(key == table or key.startswith(f"{table}.") for table in tables)


def entry_of(key: str) -> str:
    """Of "twists.night.if", it is "twists.night"."""
    return ".".join(key.split(".")[:2])


def in_twists(key: str) -> bool:
    """Whether it is the key of a twist, a card or a counter, or lies in one."""
    table, _, rest = key.partition(".")
    return bool(rest) and table in TWIST_TABLES


def twists_in(keys: Iterable[str]) -> list[str]:
    """The twists that some dotted keys lie in, in order."""
    return list(dict.fromkeys(entry_of(key) for key in keys if key.startswith("twists.")))


def overlap(one: str, other: str) -> bool:
    return within(one, other) or within(other, one)


def flatten(data: Mapping[str, Any], keep_empty: bool = False) -> dict[str, Any]:
    """Tables within tables, as one table with dotted keys."""
    flat: dict[str, Any] = {}
    for name, value in data.items():
        prefix = dotted([name])
        if isinstance(value, Mapping) and (value or not keep_empty):
            flat |= {f"{prefix}.{key}": each for key, each in flatten(value, keep_empty).items()}
        else:
            flat[prefix] = value
    return flat


def nest(values: Mapping[str, Any]) -> dict[str, Any]:
    """Dotted keys, as tables within tables."""
    data: dict[str, Any] = {}
    for key, value in values.items():
        for name in reversed(key.split(".", _MAX_DEPTH)):
            value = {name: value}
        data = merged(data, value)
    return data


def merged(base: Mapping[str, Any], changes: Mapping[str, Any]) -> dict[str, Any]:
    """Tables merge, and other values replace."""
    result = dict(base)
    for name, value in changes.items():
        if isinstance(value, Mapping):
            old = result.get(name)
            value = merged(old if isinstance(old, Mapping) else {}, value)
        result[name] = value
    return result


def data_of(value: object) -> Any:
    """Rules as plain data. Unlike a dump, it has the settings that follow others too."""
    if isinstance(value, BaseModel | Mapping):
        return {name: data_of(inner) for name, inner in dict(value).items()}
    return [data_of(item) for item in value] if isinstance(value, tuple) else value


def values_of(rules: Rules) -> dict[str, Any]:
    """The value in force of every setting."""
    return flatten(data_of(rules))


def stated_values(rules: Rules) -> dict[str, Any]:
    """The value of every setting but those that only follow another."""
    return flatten(rules.model_dump(mode="json"))


def show_value(value: object, depth: int = 2) -> str:
    """Any value in one short line, spelt as in a ruleset."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return str(value) if value.bit_length() < 100 else "a huge number"
    if isinstance(value, str):
        return quote(value)
    if isinstance(value, list | tuple):
        items = [show_value(item, depth - 1) for item in value[: _MAX_SHOWN if depth else 0]]
        return f"[{', '.join([*items, '...'] if len(value) > len(items) else items)}]"
    if isinstance(value, Mapping):
        return "a table"
    return str(value) if isinstance(value, float) else quote(str(value)).strip('"')
