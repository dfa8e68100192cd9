"""Who sits at a table."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, get_args

from brick_tui.core.errors import SetupError
from brick_tui.core.text import clean, listing, quote

BotLevel = Literal["random", "easy", "normal", "hard"]

BOT_PREFIX = "bot:"
BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)
BOT_WORDS = [BOT_PREFIX + level for level in BOT_LEVELS]
ANY_BOT = listing([*BOT_WORDS, f"{BOT_PREFIX}FILE.py"], "or")
CUSTOM_BOT = "custom"  # all that a save says of someone's own bot: it never names code to run
FIGURE_COLOURS = ("red", "blue", "yellow", "green", "purple", "orange", "pink", "white")
MAX_NAME = 100
MAX_SEATS = 6
SLUG = r"[a-z0-9-]{0,30}"


def slug(text: str) -> str:
    """The word for a part, a style or a rival if it is a harmless one, and otherwise ""."""
    return text if re.fullmatch(SLUG, text) else ""


@dataclass(frozen=True)
class Look:
    """How a player has built one figure. An empty value means the usual one.

    The parts are slugs. The art gives them their meaning, and draws one that it lacks as usual.
    """

    name: str = ""
    colour: str = ""
    head: str = ""
    hat: str = ""
    """Hair, or a hat."""
    skin: str = ""
    body: str = ""
    weapon: str = ""
    trim: str = ""
    """A second colour."""

    def cleaned(self) -> "Look":
        """Fit to store and to show, wherever it came from."""
        values = {part: slug(value) for part, value in vars(self).items()}
        values["name"] = clean(self.name)[:MAX_NAME]
        values["colour"] = self.colour if self.colour in FIGURE_COLOURS else ""
        return Look(**values)


@dataclass(frozen=True)
class Player:
    name: str
    bot: str | None = None
    figures: tuple[Look, ...] = ()
    colour: str = ""
    """A slug, as are `house` and `rival`. Empty for the seat's own colour."""
    house: str = ""
    """The style in which their house is drawn."""
    rival: str = ""
    """Which of the built-in characters this bot is. `bot` is still its level."""

    def look(self, number: int) -> Look:
        return self.figures[number - 1] if number <= len(self.figures) else Look()


def names_a_bot(text: str) -> bool:
    return clean(text).lower().startswith(BOT_PREFIX)


def person_name(text: str) -> str:
    """A stored or received name, made clean and such that `read_player` takes it for a person."""
    name = clean(text)
    return (clean(name.replace(":", " ", 1)) if names_a_bot(name) else name)[:MAX_NAME]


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
    raise SetupError(f"There is no bot {quote(text)}. Use {ANY_BOT}.")


def seat_players(players: Iterable[str | Player]) -> tuple[Player, ...]:
    """The players with clean names, numbered where two would share one."""
    seated: dict[str, Player] = {}
    for number, given in enumerate(players, 1):
        player = given if isinstance(given, Player) else read_player(given)
        if len(player.name) > MAX_NAME:
            raise SetupError(
                f"The name {quote(player.name)} is too long. Use at most {MAX_NAME} characters."
            )
        name = first_choice = person_name(player.name) or f"Player {number}"
        copies = 1
        while name in seated:
            copies += 1
            name = f"{first_choice[: MAX_NAME - 2]} {copies}"
        seated[name] = replace(player, name=name)
    return tuple(seated.values())
