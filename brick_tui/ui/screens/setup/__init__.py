"""Setting up a game."""

from brick_tui.ui.screens.setup.plan import Plan
from brick_tui.ui.screens.setup.screen import SetupScreen
from brick_tui.ui.screens.setup.seats import OPEN_SEAT

__all__ = ["OPEN_SEAT", "Plan", "SetupScreen"]
