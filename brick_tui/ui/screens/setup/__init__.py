"""Setting up a game."""

from brick_tui.ui.screens.setup.plan import OPEN_SEAT, Hosting, Plan
from brick_tui.ui.screens.setup.screen import SetupScreen

__all__ = ["OPEN_SEAT", "Hosting", "Plan", "SetupScreen"]
