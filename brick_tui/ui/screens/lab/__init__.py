"""The lab: what rules are like, what they change, and wishes for better ones."""

from brick_tui.ui.screens.lab.screen import LabScreen
from brick_tui.ui.screens.lab.wishes import WishScreen

__all__ = ["LabScreen", "WishScreen"]
