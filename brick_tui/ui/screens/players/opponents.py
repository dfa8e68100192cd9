"""The bots that can be asked to the table: the rivals, and the plain levels."""

from brick_tui.core.players import BOT_LEVELS, BOT_PREFIX, Player, read_player
from brick_tui.core.rivals import RIVALS
from brick_tui.games import GAMES

_ABOUT_LEVELS = {
    "random": "Plays any move at all.",
    "easy": "Has a plan, but often misses the best move.",
    "normal": "Makes a sensible move every time.",
    "hard": "Thinks ahead, and rarely slips.",
}

RIVAL_PLAYERS = tuple(rival.player for rival in RIVALS.values())
LEVELS = tuple(read_player(BOT_PREFIX + level) for level in (*BOT_LEVELS[1:], BOT_LEVELS[0]))


def same_opponent(stored: Player) -> Player:
    """A stored bot as it is today. A rival that is not known becomes its level."""
    rival = RIVALS.get(stored.rival)
    return rival.player if rival else read_player(f"{BOT_PREFIX}{stored.bot}")


def about(bot: Player, game: str = "") -> str:
    """Of a rival, it adds their style in a game if it is given one, and otherwise their level."""
    if rival := RIVALS.get(bot.rival):
        if game and (style := GAMES[game].styles.get(rival.style)):
            return f"{rival.about} {rival.name} {style.words}."
        return f"{rival.about} Level: {rival.level}."
    return _ABOUT_LEVELS.get(bot.bot or "", "")
