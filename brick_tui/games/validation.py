"""From plain data, such as a merged ruleset or the one in a save, to checked rules."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import Rules
from brick_tui.games import GAMES


def parse_rules(data: Mapping[str, Any]) -> Rules:
    try:
        rules = GAMES[data["game"]].rules.model_validate(dict(data))
    except (KeyError, ValidationError) as error:
        raise RulesetError(str(error)) from None
    if problems := list(rules.problems()):
        raise RulesetError("\n".join(f"{key}: {message}" for key, message in problems))
    return rules
