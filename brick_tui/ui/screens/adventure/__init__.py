"""An adventure: its map, a stage's table, and the stars at its end."""

from brick_tui.ui.screens.adventure.screen import AdventureScreen

__all__ = ["AdventureScreen"]
