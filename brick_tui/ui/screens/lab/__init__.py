"""The lab's report on a ruleset, inside the app."""

from brick_tui.ui.screens.lab.screen import LabScreen

__all__ = ["LabScreen"]
