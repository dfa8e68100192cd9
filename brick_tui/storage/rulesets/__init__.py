"""Finding rulesets, and reading them with what they extend."""

import os
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from brick_tui.core import files
from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import Rules
from brick_tui.games.validation import parse_rules
from brick_tui.storage.home import BUNDLED_RULESETS, Home, find_home


class Listed(NamedTuple):
    name: str
    path: Path
    bundled: bool
    rules: Rules | None
    error: str


def load_ruleset(name: str | os.PathLike[str]) -> Rules:
    """The rules of a bundled or user ruleset, by name or path. Raises `RulesetError`."""
    return Rulesets(find_home()).load(os.fspath(name))


def with_settings(rules: Rules, settings: Mapping[str, object]) -> Rules:
    """The rules with some dotted keys changed. Raises `RulesetError`."""
    data = rules.model_dump(mode="json")
    for key, value in settings.items():
        *tables, last = key.split(".")
        table = data
        for name in tables:
            table = table[name]
        table[last] = value
    return parse_rules(data)


def read_settings(texts: list[str]) -> dict[str, object]:
    """The values of `--set KEY=VALUE` flags. Raises `RulesetError`."""
    return {k: tomllib.loads(f"v={v}")["v"] for k, _, v in (t.partition("=") for t in texts)}


class Rulesets:
    def __init__(self, home: Home) -> None:
        self.home = home

    def load(self, name: str, settings: Mapping[str, object] | None = None) -> Rules:
        return with_settings(parse_rules(self._data(name)), settings or {})

    def listed(self) -> list[Listed]:
        """Every ruleset, broken ones too, in the order that menus offer them."""
        paths = sorted(BUNDLED_RULESETS.glob("*.toml"), key=lambda path: path.stem)
        return [Listed(path.stem, path, True, self.load(path.stem), "") for path in paths]

    def _data(self, name: str) -> dict[str, Any]:
        path = Path(name) if name.endswith(".toml") else BUNDLED_RULESETS / f"{name}.toml"
        try:
            data = tomllib.loads(files.read_text(path, 100_000))
        except (OSError, ValueError) as error:
            raise RulesetError(str(error)) from None
        return _merge(self._data(data.pop("extends")), data) if "extends" in data else data


def _merge(parent: dict[str, Any], child: dict[str, Any]) -> dict[str, Any]:
    return parent | {
        key: _merge(parent.get(key, {}), value) if isinstance(value, dict) else value
        for key, value in child.items()
    }
