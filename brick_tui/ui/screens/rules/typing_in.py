"""A setting's value as the editor shows it, steps it and reads it back from the keyboard."""

import re
from typing import Any

from brick_tui.rulesets.outline import Kind, Setting
from brick_tui.rulesets.typed import read_typed
from brick_tui.ui.kit import stepped

STEPPED = (Kind.NUMBER, Kind.CHOICE, Kind.SWITCH)
TYPED = (Kind.NUMBER, Kind.FACES, Kind.TEXT)


def shown(setting: Setting, value: Any) -> str:
    match setting.kind:
        case Kind.SWITCH:
            return "yes" if value else "no"
        case Kind.FACES:
            return " ".join(map(str, value))
        case Kind.MAP:
            rows = value.split()
            return f"{len(rows[0])} wide, {len(rows)} high"
    return str(value)


def from_keys(setting: Setting, text: str) -> object:
    match setting.kind:
        case Kind.FACES:
            return read_typed(setting, text)
        case Kind.NUMBER if re.fullmatch(r"\s*-?\d{1,20}\s*", text):
            return int(text)
    return text


def step(setting: Setting, value: Any, by: int) -> object:
    if setting.kind is Kind.SWITCH:
        return not value
    if setting.kind is Kind.CHOICE:
        return stepped(setting.choices, value, by)
    low, high = setting.schema["minimum"], setting.schema["maximum"]
    size = 10 if setting.name.endswith(("gold", "winnings")) else 1
    return max(low, min(value + by * size, high))


def allowed(setting: Setting) -> str:
    """What to do to change it."""
    match setting.kind:
        case Kind.NUMBER:
            return f"Type {setting.allowed}."
        case Kind.FACES:
            return f"Type the faces with spaces between, each {setting.item.allowed}."
        case Kind.CHOICE:
            return f"Choose {setting.allowed}."
    return ""
