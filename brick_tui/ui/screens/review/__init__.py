"""A game's review, inside the app."""

from brick_tui.ui.screens.review.screen import ReviewScreen

__all__ = ["ReviewScreen"]
