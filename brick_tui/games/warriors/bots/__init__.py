"""The built-in opponents."""

from brick_tui.core.game import Strategy
from brick_tui.games.warriors.bots import easy, normal

LEVELS: dict[str, Strategy] = {"easy": easy.easy, "normal": normal.normal, "hard": normal.normal}
