"""People's own bots."""

from collections.abc import Sequence

from brick_tui.core.game import Strategy


def load_custom_bots(players: Sequence[str]) -> dict[int, Strategy]:
    """By seat, the bot of each player given as `bot:FILE.py`. Raises `BotError`."""
    return {}
