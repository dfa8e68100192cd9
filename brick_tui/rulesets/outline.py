"""What a model allows: each of its tables and settings, with its help and its limits.

All of it is read from the model, so messages, the editor, the starter, the schema and the
manual agree. The `x-` marks that a model may carry are listed in `core/rules.py`.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from typing import Any

from pydantic import BaseModel

from brick_tui.core.rules import FOLLOWS, Rules
from brick_tui.core.text import listing, quote
from brick_tui.rulesets.values import FIXED_KEYS, LABEL_KEYS, data_of, dotted, flatten

Schema = Mapping[str, Any]


class Kind(Enum):
    NUMBER = "integer"
    FRACTION = "number"
    SWITCH = "boolean"
    TEXT = "string"
    CHOICE = "choice"
    MAP = "map"
    FACES = "faces"
    LIST = "array"
    """Its `item` says of what: numbers, choices, names, lists or tables."""
    TABLE = "table"
    """Settings with fixed names."""
    ENTRIES = "object"
    """A table whose names the author chooses. Its `entry` says what each holds."""
    OTHER = "other"


@dataclass(frozen=True)
class Setting:
    key: str
    schema: Schema
    """The JSON Schema of its value."""
    required: bool = True

    @property
    def table(self) -> str:
        return self.key.rpartition(".")[0]

    @property
    def name(self) -> str:
        return self.key.rpartition(".")[2]

    @property
    def help(self) -> str:
        return str(self.schema.get("description", ""))

    @property
    def choices(self) -> list[str]:
        return [self.schema["const"]] if "const" in self.schema else self.schema.get("enum", [])

    @cached_property
    def kind(self) -> Kind:
        marks = {"x-symbols": Kind.MAP, "x-faces": Kind.FACES, "properties": Kind.TABLE}
        marked = (kind for mark, kind in marks.items() if mark in self.schema)
        return Kind.CHOICE if self.choices else next(marked, Kind(self.schema.get("type", "other")))

    @property
    def is_table(self) -> bool:
        return self.kind in (Kind.TABLE, Kind.ENTRIES)

    @property
    def limits(self) -> tuple[int, int]:
        """The least and the most that a number may be."""
        return self.schema["minimum"], self.schema["maximum"]

    @property
    def default(self) -> Any:
        """Its value while it is not stated. None if it is required, or depends on another."""
        return None if self.follows else self.schema.get("default")

    @property
    def follows(self) -> str:
        """The key whose value it takes while it is not stated, or ""."""
        return str(self.schema.get(FOLLOWS, ""))

    @property
    def names_one_of(self) -> str:
        """The table, such as "ranks", whose entries are its list's items or its own names."""
        return str(self.schema.get("x-names-of", ""))

    @property
    def item(self) -> "Setting":
        return Setting(self.key, self.schema.get("items", {}))

    @property
    def entry(self) -> "Setting":
        """Any one of its entries, under a name that stands for them all."""
        return self._entry(self.schema.get("x-placeholder", "NAME"))

    @property
    def names(self) -> list[str]:
        return list(self.schema.get("properties", ()))

    def _key_of(self, part: str | int) -> str:
        return f"{self.key}.{dotted([part])}".removeprefix(".")

    def _entry(self, name: str) -> "Setting":
        patterns = self.schema.get("patternProperties", {}).values()
        schema = next(iter(patterns), self.schema.get("additionalProperties"))
        inner = schema if isinstance(schema, Mapping) else {}
        return Setting(self._key_of(name), {"description": self.help, **inner}, required=False)

    def inner(self, part: str | int) -> "Setting | None":
        """What lies in it under a name, or at an index. A list's values share its key."""
        if isinstance(part, int):
            if self.kind not in (Kind.LIST, Kind.FACES):
                return None
            return (
                Setting(self._key_of(part), self.item.schema) if self.item.is_table else self.item
            )
        if self.kind is Kind.ENTRIES:
            return self._entry(part)
        schema = self.schema.get("properties", {}).get(part)
        is_required = part in self.schema.get("required", ())
        return None if schema is None else Setting(self._key_of(part), schema, is_required)

    def find(self, key: str) -> "Setting | None":
        name, _, rest = key.partition(".")
        found = self.inner(name)
        return found.find(rest) if found and rest else found

    def walk(self, data: object = None) -> Iterator["Setting"]:
        """All that lies in it, with the entries that `data` has, or if None a placeholder."""
        stated = data if isinstance(data, Mapping) else {}
        names = self.names
        if self.kind is Kind.ENTRIES:
            names = [self.entry.name] if data is None else list(stated)
        for name in names:
            if inner := self.inner(name):
                yield inner
                yield from inner.walk(None if data is None else stated.get(name, {}))

    @property
    def allowed(self) -> str:
        """What the value may be, such as "a whole number from 1 to 12"."""
        schema = self.schema
        if "x-allowed" in schema:
            return str(schema["x-allowed"])
        match self.kind:
            case Kind.CHOICE:
                return listing((quote(str(choice)) for choice in self.choices), "or")
            case Kind.SWITCH:
                return "true or false"
            case Kind.MAP:
                return 'rows of symbols between two lines of """'
            case Kind.NUMBER | Kind.FRACTION:
                low, high = schema.get("minimum"), schema.get("maximum")
                if low is not None and low == high:
                    return str(low)
                noun = "a whole number" if self.kind is Kind.NUMBER else "a number"
                noun += "" if low is None else f" from {low}"
                return noun + ("" if high is None else f" to {high}")
            case Kind.TEXT:
                size = _size(schema.get("minLength"), schema.get("maxLength"))
                return f"text of {size}characters" if size else "text in quotes"
            case Kind.FACES | Kind.LIST:
                size = _size(schema.get("minItems"), schema.get("maxItems"))
                noun = "faces" if self.kind is Kind.FACES else "items"
                return f"a list of {size}{noun}, each {self.item.allowed}"
            case Kind.TABLE | Kind.ENTRIES:
                return "a table of settings"
        sides = (Setting(self.key, side).allowed for side in schema.get("anyOf", ()))
        return listing(sides, "or") or "any value"

    @property
    def example(self) -> Any:
        """Some value that is allowed."""
        if self.is_table:
            return {}
        examples = self.schema.get("examples") or self.choices
        if examples:
            return examples[0]
        return self.schema.get("minimum", False) if self.default is None else self.default


def _size(least: int | None, most: int | None) -> str:
    if most is None:
        return f"{least} or more " if least else ""
    return f"{least} to {most} " if least else f"up to {most} "


@cache
def outline(model: type[BaseModel]) -> Setting:
    """The whole of a file, as one table."""
    root = model.model_json_schema()

    def resolved(schema: Any) -> Any:
        if not isinstance(schema, dict):
            return schema
        schema = dict(schema)
        sides = [side for side in schema.pop("anyOf", ()) if side != {"type": "null"}]
        if len(sides) > 1:
            schema["anyOf"] = list(map(resolved, sides))
        target = sides[0] if len(sides) == 1 else {}
        if "$ref" in schema:
            target = root["$defs"][schema.pop("$ref").rpartition("/")[2]]
            target = {word: value for word, value in target.items() if word != "description"}
        for word in ("items", "additionalProperties"):
            if word in schema:
                schema[word] = resolved(schema[word])
        for word in ("properties", "patternProperties"):
            if word in schema:
                schema[word] = {name: resolved(inner) for name, inner in schema[word].items()}
        schema = (resolved(target) if target else {}) | schema
        return {word: value for word, value in schema.items() if word not in ("title", "$defs")}

    return Setting("", resolved(root))


def tunable_settings(rules: Rules) -> dict[str, tuple[Setting, Any]]:
    """Each setting that bears on play, with its value in force. Every seat has its own."""
    root, data = outline(type(rules)), data_of(rules)
    data["seat"] = {str(seat): {} for seat in range(1, rules.seats.stop)} | data["seat"]
    values = flatten(data)
    for each in root.walk(
        data
    ):  # a twist leaves out its defaults, which for a number are worth trying
        if each.kind is Kind.NUMBER and each.default not in (None, each.limits[1]):
            values.setdefault(each.key, each.default)
    return {
        each.key: (each, values[each.key if each.key in values else each.follows])
        for each in root.walk(data)
        if (each.key in values or each.follows)
        and each.key not in (*FIXED_KEYS, *LABEL_KEYS)
        and not each.schema.get("x-cosmetic")
    }
