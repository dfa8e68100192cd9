"""The words of Creep & Grief's twists. Each is declared once, in the file for what it is about."""

from brick_tui.games.creep.vocabulary import creepers, dice, players, squares
from brick_tui.games.creep.vocabulary.moments import WORDS

__all__ = ["WORDS", "creepers", "dice", "players", "squares"]
