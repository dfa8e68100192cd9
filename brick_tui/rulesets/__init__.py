"""Finding, reading, checking and writing rulesets."""

import os
from collections.abc import Mapping

from brick_tui.core.errors import RulesetError
from brick_tui.core.rules import Rules
from brick_tui.rulesets.chain import Chain
from brick_tui.rulesets.document import Document
from brick_tui.rulesets.library import Listed, Rulesets
from brick_tui.rulesets.typed_values import read_settings
from brick_tui.storage.home import find_home

__all__ = ["Listed", "Rulesets", "load_ruleset", "read_settings", "with_settings"]


def load_ruleset(name: str | os.PathLike[str]) -> Rules:
    """The rules of a bundled or user ruleset, by name or path. Raises `RulesetError`."""
    if isinstance(name, os.PathLike):
        name = os.path.join(os.curdir, name)  # noqa: PTH118 (a Path would drop the "./")
    if not isinstance(name, str):
        raise RulesetError(f'Give a ruleset\'s name or path, like "creep", not {name!r}.')
    return Rulesets(find_home()).load(name)


def with_settings(rules: Rules, settings: Mapping[str, object]) -> Rules:
    """The rules with some dotted keys changed. Raises `RulesetError`."""
    return Chain((Document("", rules.model_dump(mode="json")),)).with_settings(settings).rules()
