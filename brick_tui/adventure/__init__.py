"""Adventures: stages read from TOML, their goals, and each player's way through them."""

from brick_tui.adventure.journey import Journey
from brick_tui.adventure.library import Adventures
from brick_tui.adventure.stages import Adventure, Stage

__all__ = ["Adventure", "Adventures", "Journey", "Stage"]
