"""The built-in opponents."""

from brick_tui.core.game import Strategy
from brick_tui.games.warriors.bots import hard, normal

LEVELS: dict[str, Strategy] = {"easy": normal.easy, "normal": normal.normal, "hard": hard.hard}
