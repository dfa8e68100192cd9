"""What each row of the editor shows, and what the arrows and Enter do to it."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from brick_tui.core.text import capital
from brick_tui.rulesets.outline import Kind, Setting
from brick_tui.ui.widgets.form import stepped

STEPPED = (Kind.NUMBER, Kind.CHOICE, Kind.SWITCH)
_COARSE = 100_000  # a setting that may be as large as this, such as gold, goes in tens


@dataclass(frozen=True)
class Control:
    id: str
    """The key of its setting, if it has one."""
    label: str
    value: str = ""
    help: str = ""
    step: Callable[[int], object] | None = None
    action: str = ""
    """The editor's action for Enter. Without one, Enter is a step."""


def title_of(name: str) -> str:
    return capital(name.replace("_", " "))


def shown(setting: Setting, value: Any) -> str:
    """A value as a row shows it, and as it is typed. It may be a wrong one."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return " ".join(map(str, value))
    if setting.kind is Kind.MAP:
        rows = value.split()
        return f"{len(rows[0])} wide, {len(rows)} high"
    return str(value)


def is_picked(setting: Setting) -> bool:
    return setting.kind is Kind.LIST and bool(setting.names_one_of or setting.item.choices)


def next_value(setting: Setting, value: Any, by: int) -> object:
    if setting.kind is Kind.SWITCH:
        return not value
    if setting.kind is Kind.CHOICE:
        return stepped(setting.choices, value, by)
    low, high = setting.limits
    value += by * (10 if high > _COARSE else 1)
    if value == setting.schema.get("not", {}).get("const"):
        value += by
    return max(low, min(value, high))


def starts_typing(setting: Setting, character: str) -> bool:
    if setting.kind is Kind.FACES:
        return bool(re.fullmatch(r"[0-9cC]", character))
    is_numbers = Kind.NUMBER in (setting.kind, setting.item.kind)
    return is_numbers and bool(re.fullmatch("[0-9]", character))


def how_to_change(setting: Setting) -> str:
    if setting.kind is Kind.NUMBER:
        return f"Type {setting.allowed}."
    if setting.kind is Kind.CHOICE and setting.name != "picture":
        return f"Choose {setting.allowed}."
    if setting.kind in (Kind.FACES, Kind.LIST) and not is_picked(setting):
        return f"Type them with spaces between, each {setting.item.allowed}."
    return "" if setting.kind is Kind.SWITCH else "Press Enter to change it."
