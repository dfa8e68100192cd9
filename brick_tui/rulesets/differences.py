"""How a ruleset differs from its parent, and which of its changes are in vain."""

from functools import lru_cache
from typing import Any, NamedTuple

from brick_tui.core.rules import Problem, Rules
from brick_tui.games import GAMES
from brick_tui.rulesets.outline import Setting, outline
from brick_tui.rulesets.values import (
    LABEL_KEYS,
    TWIST_TABLES,
    data_of,
    in_twists,
    show_value,
    stated_values,
    values_of,
)


class Difference(NamedTuple):
    key: str
    value: Any
    """None for an entry, such as a rank, that is taken away. A twist, card or counter is whole."""
    was: Any
    """None for a setting of an entry that is added."""

    def __str__(self) -> str:
        if self.value is None:
            return f"{self.key} is removed"
        if isinstance(self.value, dict):
            return f"{self.key} is {'new' if self.was is None else 'changed'}"
        if isinstance(self.value, str) and "\n" in self.value:
            return f"{self.key} is redrawn"
        was = "new" if self.was is None else f"was {show_value(self.was)}"
        return f"{self.key} = {show_value(self.value)} ({was})"


@lru_cache(maxsize=16)  # several panels of the editor ask after each key
def differences(rules: Rules, parent: Rules) -> list[Difference]:
    """The settings that make `rules` play differently from `parent`, of the same game."""
    root, now, before = outline(type(rules)), values_of(rules), values_of(parent)
    stated = {*stated_values(rules), *stated_values(parent)} - {*LABEL_KEYS}
    data, old_data, found = data_of(rules), data_of(parent), []
    for table in TWIST_TABLES:
        new, old = data.pop(table, {}), old_data.pop(table, {})
        changed = (name for name in new | old if new.get(name) != old.get(name))
        found += [Difference(f"{table}.{name}", new.get(name), old.get(name)) for name in changed]
    settings = {setting.key: setting for setting in root.walk(data)}
    for key, setting in settings.items():
        if key in stated and key in now:
            was = before.get(key, before.get(setting.follows))
            if now[key] != was and not (was is None and _goes_without_saying(setting, now[key])):
                found.append(Difference(key, now[key], was))
    removed = (each for each in root.walk(old_data) if each.key not in settings)
    return found + [Difference(each.key, None, True) for each in removed if each.table in settings]


def _goes_without_saying(setting: Setting, value: object) -> bool:
    """Whether a setting of a new entry has its default, or only the entry's own name."""
    return value in (setting.default, setting.table.rpartition(".")[2])


@lru_cache(maxsize=16)
def warnings_of(rules: Rules, parent: Rules | None = None) -> list[Problem]:
    """The game's own warnings, and one for each change that no rule depends on."""
    game = GAMES[rules.game]
    found = list(game.warnings(rules))
    changes = differences(rules, parent) if parent else []
    changed = [key for key, value, _ in changes if value is not None and not in_twists(key)]
    if not (parent and changed):
        return found
    chapters = [*game.rulebook(rules), *game.rulebook(parent)]
    heeded = {key for chapter in chapters for rule in chapter.rules for key in rule.keys}
    heeded |= {warning.key for warning in found}
    message = "This change has no effect while the other settings stay as they are."
    idle = (key for key in changed if not {key, key.rpartition(".")[0]} & heeded)
    return found + [Problem(key, message) for key in idle]
