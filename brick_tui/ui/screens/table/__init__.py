"""The table, where a game is played."""

from brick_tui.ui.screens.table.screen import TableScreen

__all__ = ["TableScreen"]
