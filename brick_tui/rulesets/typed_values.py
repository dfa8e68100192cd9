"""Values as people type them after `--set` or in the editor, where quotes are a nuisance."""

import re
from collections.abc import Iterable

from brick_tui.core.errors import RulesetError
from brick_tui.core.text import quote
from brick_tui.games import GAMES
from brick_tui.rulesets.document import read_document
from brick_tui.rulesets.outline import Kind, Setting, outline

_BETWEEN_TEAMS = re.compile(r"\]\s*,?\s*\[|[/;|]|vs?")


def read_settings(texts: Iterable[str]) -> dict[str, object]:
    """The values of `--set KEY=VALUE` flags. Raises `RulesetError`."""
    settings = {}
    for text in texts:
        key, equals, typed = (part.strip() for part in text.partition("="))
        if not (key and equals):
            raise RulesetError(f"{quote(text)} is not KEY=VALUE. Write it like setup.blocks=12.")
        key = key.replace('"', "")
        setting = next(filter(None, (outline(g.rules).find(key) for g in GAMES.values())), None)
        settings[key] = read_typed(setting, typed) if setting else read_value(typed)
    return settings


def read_typed(setting: Setting, typed: str) -> object:
    """A value for this setting. Lists need no brackets, commas or quotes, which shells strip."""
    if "x-one-or-more" in setting.schema:
        value = read_value(typed)
        lines = (line.strip() for line in typed.strip("[ ]").split(","))
        return (
            value
            if isinstance(value, list) or typed.startswith(('"', "'"))
            else [*filter(None, lines)]
        )
    if setting.kind in (Kind.FACES, Kind.LIST):
        inside = typed.strip().removeprefix("[").removesuffix("]")
        if setting.item.kind is not Kind.LIST:
            return [_read_item(setting.item, word) for word in re.findall(r"[^\s,+]+", inside)]
        if typed.count("[") == 1:
            return read_value(typed) if inside.strip() else []
        groups = (
            _BETWEEN_TEAMS.split(inside) if _BETWEEN_TEAMS.search(inside) else inside.split(",")
        )
        return [read_typed(setting.item, group) for group in groups if group.strip()]
    value = read_value(typed)
    return typed if setting.kind is Kind.TEXT and not isinstance(value, str) else value


def read_value(typed: str) -> object:
    """A TOML value, or failing that the text itself."""
    if typed.lower() in ("true", "false"):
        return typed.lower() == "true"
    document = read_document("", f"value = {typed}")
    is_one_value = not document.mistakes and list(document.data) == ["value"]
    return document.data["value"] if is_one_value else typed


def _read_item(item: Setting, word: str) -> object:
    is_number = item.kind is not Kind.TEXT and re.fullmatch(r"-?\d{1,20}", word)
    return int(word) if is_number else word.strip("\"'")
