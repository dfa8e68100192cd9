"""Looking back over one game: its chances, turning points, luck, skill and missed moves."""

from brick_tui.lab.review.review import Review, review

__all__ = ["Review", "review"]
