"""The bots that can be asked to the table: the rivals, and the plain levels."""

from brick_tui.core.players import BOT_LEVELS, BOT_PREFIX, Player, read_player

_ABOUT_LEVELS = {
    "random": "Plays any move at all.",
    "easy": "Has a plan, but often misses the best move.",
    "normal": "Makes a sensible move every time.",
    "hard": "Thinks ahead, and rarely slips.",
}

RIVALS: tuple[Player, ...] = ()
LEVELS = tuple(read_player(BOT_PREFIX + level) for level in (*BOT_LEVELS[1:], BOT_LEVELS[0]))


def same_opponent(stored: Player) -> Player:
    """A stored bot as it is today. A rival that is not known becomes its level."""
    rivals = (rival for rival in RIVALS if rival.rival == stored.rival)
    return next(rivals, None) or read_player(f"{BOT_PREFIX}{stored.bot}")


def about(bot: Player) -> str:
    return _ABOUT_LEVELS.get(bot.bot or "", "")
