"""The rules that a save holds, which were whole and playable when it was written."""

from typing import Any

from pydantic import ValidationError

from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import FORMAT, Rules
from brick_tui.games import GAMES

_UPDATE = "It may be from a newer Brick TUI: update, and try again."


def read_rules(data: dict[str, Any]) -> Rules:
    """Raises `RulesetError`."""
    game = GAMES.get(str(data.get("game")))
    if game is None or data.get("format", FORMAT) != FORMAT:
        raise RulesetError(f"Its rules are of an unknown game or format. {_UPDATE}")
    try:
        rules = game.rules.model_validate(data)
    except ValidationError as failure:
        key = ".".join(map(str, failure.errors()[0]["loc"]))
        raise RulesetError(f"Its rules have a wrong or unknown {key}. {_UPDATE}") from None
    if problem := next(iter(game.problems(rules)), None):
        raise RulesetError(str(problem))
    return rules
