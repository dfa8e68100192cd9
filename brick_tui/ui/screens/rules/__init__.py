"""The menu's Rules: the shelf of rulesets, the editor and the map painter."""

from brick_tui.ui.screens.rules.shelf import RulesScreen

__all__ = ["RulesScreen"]
