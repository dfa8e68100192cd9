"""Brick TUI: Creep & Grief and Warriors of Brick.

The names in `__all__` are the public API, described in docs/api.md. Submodules are internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from brick_tui.core.errors import IllegalMove, RulesetError, SaveError
    from brick_tui.match import Match
    from brick_tui.rulesets import load_ruleset

__all__ = ["IllegalMove", "Match", "RulesetError", "SaveError", "load_ruleset"]

# Imported on first use, so that the menu and --help do not wait for pydantic.
_MODULES = {
    "IllegalMove": "core.errors",
    "Match": "match",
    "RulesetError": "core.errors",
    "SaveError": "core.errors",
    "load_ruleset": "rulesets",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
