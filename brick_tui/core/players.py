"""Who sits at a table."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from brick_tui.core.errors import SetupError
from brick_tui.core.text import clean, listing, quote

BOT_PREFIX = "bot:"
BOT_LEVELS = ("random", "easy", "normal", "hard")
CUSTOM_BOT = "custom"  # all that a save says of someone's own bot: it never names code to run
FIGURE_COLOURS = ("red", "blue", "yellow", "green", "purple", "orange", "pink", "white")
MAX_NAME = 100


@dataclass(frozen=True)
class Look:
    """How a player has built one figure. Empty values mean the usual name and colour."""

    name: str = ""
    colour: str = ""


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    figures: tuple[Look, ...] = ()

    def look(self, number: int) -> Look:
        return self.figures[number - 1] if number <= len(self.figures) else Look()


def read_player(text: str) -> Player:
    """A name, `bot:LEVEL` or `bot:FILE.py`."""
    if not isinstance(text, str):
        raise SetupError(f'A player is a name or a bot, like "Red" or "bot:normal", not {text!r}.')
    if not text.lower().startswith(BOT_PREFIX):
        return Player(text)
    level = text[len(BOT_PREFIX) :].strip().lower()
    if level in BOT_LEVELS:
        return Player(f"{level.title()} bot", level)
    if level.endswith(".py"):
        return Player("Custom bot", CUSTOM_BOT)
    choices = [f"{BOT_PREFIX}{name}" for name in (*BOT_LEVELS, "FILE.py")]
    raise SetupError(f"There is no bot {quote(text)}. Use {listing(choices, 'or')}.")


def seat_players(players: Iterable[str | Player]) -> tuple[Player, ...]:
    """The players with clean names, numbered where two would share one."""
    seated: dict[str, Player] = {}
    for number, given in enumerate(players, 1):
        player = given if isinstance(given, Player) else read_player(given)
        if len(player.name) > MAX_NAME:
            raise SetupError(
                f"The name {quote(player.name)} is too long. Use at most {MAX_NAME} characters."
            )
        name = first_choice = clean(player.name)[:MAX_NAME] or f"Player {number}"
        copies = 1
        while name in seated:
            copies += 1
            name = f"{first_choice[: MAX_NAME - 2]} {copies}"
        seated[name] = replace(player, name=name)
    return tuple(seated.values())
