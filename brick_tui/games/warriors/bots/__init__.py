"""The built-in opponents."""

from brick_tui.core.game import Strategy

LEVELS: dict[str, Strategy] = {}
