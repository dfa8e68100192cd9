"""The menu's Load: saved games, samples and the record."""

from brick_tui.ui.screens.saves.screen import SavesScreen

__all__ = ["SavesScreen"]
