"""The rules that a save holds, which were whole and playable when it was written."""

from typing import Any

from pydantic import ValidationError

from brick_tui.core.errors import RulesetError
from brick_tui.core.named import Named
from brick_tui.core.rules import FORMAT, Rules
from brick_tui.games import GAMES

_UPDATE = "It may be from a newer Brick TUI: update, and try again."


def dump_rules(rules: Rules) -> dict[str, Any]:
    """With the order of twists, ranks and the like, which a tool that sorts keys would lose."""
    data = rules.model_dump(mode="json")
    tables = (key for key, table in rules if isinstance(table, Named) and len(table) > 1)
    order = {key: list(data[key]) for key in tables if key in data}
    return data | {"order": order} if order else data


def _in_order(data: dict[str, Any]) -> dict[str, Any]:
    try:
        for key, names in data.pop("order", {}).items():
            data[key] = {name: data[key][name] for name in names} | data[key]
    except (AttributeError, KeyError, TypeError):
        raise RulesetError("The order of its rules names something that they lack.") from None
    return data


def read_rules(data: dict[str, Any]) -> Rules:
    """Raises `RulesetError`."""
    game = GAMES.get(str(data.get("game")))
    if game is None or data.get("format", FORMAT) != FORMAT:
        raise RulesetError(f"Its rules are of an unknown game or format. {_UPDATE}")
    try:
        rules = game.rules.model_validate(_in_order(dict(data)))
    except ValidationError as failure:
        key = ".".join(map(str, failure.errors()[0]["loc"]))
        raise RulesetError(f"Its rules have a wrong or unknown {key}. {_UPDATE}") from None
    if problem := next(iter(game.problems(rules)), None):
        raise RulesetError(str(problem))
    return rules
