"""How a ruleset differs from its parent, and which of its changes are in vain."""

from typing import Any, NamedTuple

from brick_tui.core.rules import Problem, Rules
from brick_tui.games import GAMES
from brick_tui.rulesets.outline import Kind, Setting, outline
from brick_tui.rulesets.values import (
    LABEL_KEYS,
    data_of,
    show_value,
    stated_values,
    values_of,
    within,
)


class Difference(NamedTuple):
    key: str
    value: Any
    """None for an entry, such as a rank, that is taken away."""
    was: Any
    """None for a setting of an entry that is added."""

    def __str__(self) -> str:
        if self.value is None:
            return f"{self.key} is removed"
        if isinstance(self.value, str) and "\n" in self.value:
            return f"{self.key} is redrawn"
        was = "new" if self.was is None else f"was {show_value(self.was)}"
        return f"{self.key} = {show_value(self.value)} ({was})"


def differences(rules: Rules, parent: Rules) -> list[Difference]:
    """The settings that make `rules` play differently from `parent`, of the same game."""
    root, now, before = outline(type(rules)), values_of(rules), values_of(parent)
    stated = {*stated_values(rules), *stated_values(parent)} - {*LABEL_KEYS}
    found = []
    for setting in root.walk(data_of(rules)):
        key = setting.key
        if key in stated and key in now:
            was = before.get(key, before.get(setting.follows))
            if now[key] != was and not (was is None and _goes_without_saying(setting, now[key])):
                found.append(Difference(key, now[key], was))
    removed: list[str] = []
    for setting in root.walk(data_of(parent)):
        is_gone = setting.kind is not Kind.ENTRIES and not any(within(k, setting.key) for k in now)
        if is_gone and not any(within(setting.key, entry) for entry in removed):
            removed.append(setting.key)
    return found + [Difference(key, None, True) for key in removed]


def _goes_without_saying(setting: Setting, value: object) -> bool:
    """Whether a setting of a new entry has its default, or only the entry's own name."""
    return value in (setting.default, setting.table.rpartition(".")[2])


def warnings_of(rules: Rules, parent: Rules | None = None) -> list[Problem]:
    """The game's own warnings, and one for each change that no rule depends on."""
    game = GAMES[rules.game]
    found = list(game.warnings(rules))
    if parent is None:
        return found
    chapters = [*game.rulebook(rules), *game.rulebook(parent)]
    heeded = {key for chapter in chapters for rule in chapter.rules for key in rule.keys}
    heeded |= {warning.key for warning in found}
    message = "This change has no effect while the other settings stay as they are."
    changed = (key for key, value, _ in differences(rules, parent) if value is not None)
    return found + [
        Problem(key, message) for key in changed if not {key, key.rpartition(".")[0]} & heeded
    ]
