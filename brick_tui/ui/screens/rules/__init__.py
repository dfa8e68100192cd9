"""The menu's Rules: the list of rulesets, and the editor with its gallery of ideas."""

from brick_tui.ui.screens.rules.ruleset_list import RulesScreen

__all__ = ["RulesScreen"]
