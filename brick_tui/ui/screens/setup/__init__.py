"""Setting up a game."""

from brick_tui.ui.screens.setup.plan import Plan
from brick_tui.ui.screens.setup.screen import SetupScreen

__all__ = ["Plan", "SetupScreen"]
