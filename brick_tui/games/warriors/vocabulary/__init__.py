"""The words that twists can use in Warriors of Brick. Each is declared once."""

from brick_tui.games.warriors.vocabulary import figures, rolls, sides
from brick_tui.games.warriors.vocabulary.moments import WORDS

__all__ = ["WORDS", "figures", "rolls", "sides"]
