"""Who played here last, so that they need not type their name again."""

from contextlib import suppress

from brick_tui.core.errors import SaveError
from brick_tui.storage.home import Home
from brick_tui.storage.players import Players
from brick_tui.storage.settings import Settings, SettingsFile

NAMELESS, USUAL_BOT = "Red", "bot:normal"  # who play, if nobody says


def last_player(home: Home, settings: Settings) -> str:
    """Whoever last gave a name, or else the latest whom the home remembers, or ""."""
    if settings.name:
        return settings.name
    return next((one.name for one in Players(home).all() if one.name != NAMELESS), "")


def note_last_player(home: Home, name: str) -> None:
    stored = SettingsFile(home)
    if name not in (NAMELESS, stored.settings.name) and not stored.problem:
        stored.settings.name = name
        with suppress(SaveError):  # the game gives its own warning about a full disk
            stored.save()
