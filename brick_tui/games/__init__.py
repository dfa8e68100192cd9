"""The games. A new one is a folder here with a `GAME`, and one more entry below."""

from brick_tui.core.game import Game
from brick_tui.games import creep, warriors

GAMES: dict[str, Game] = {game.key: game for game in (creep.GAME, warriors.GAME)}
