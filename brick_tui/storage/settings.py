"""What the player has chosen once and expects to find again."""

import json
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.core.players import (
    BOT_LEVELS,
    BOT_PREFIX,
    MAX_NAME,
    MAX_SEATS,
    Look,
    Player,
    names_a_bot,
    person_name,
    slug,
)
from brick_tui.core.text import clean, listing, quote
from brick_tui.storage.home import Home
from brick_tui.storage.locks import writing_alone

FORMAT = 2  # it adds bell, remarks and table to format 1
MAX_BYTES = 1_000_000
MAX_RULESET_NAME = 255

# The first choice of each is its default.
CHOICES = {
    "theme": ("dark", "light", "colour-blind"),
    "speed": ("normal", "fast", "off", "slow"),
    "characters": ("auto", "ascii"),
    "colours": ("auto", "256", "16", "none"),
}
SWITCHES = ("bell", "remarks")
_SWITCH_WORDS = {"true": True, "on": True, "false": False, "off": False}


@dataclass(frozen=True)
class LastTable:
    """How the last game was set up, besides its ruleset."""

    players: tuple[Player, ...] = ()
    """Only names, levels and rivals are stored. Someone's own bot is stored as `normal`."""
    first: int = 0
    clockwise: bool = True
    manual_dice: bool = False
    changes: Mapping[str, Any] = field(default_factory=dict)
    """What set-up changed in the rules, by dotted key. The ruleset may no longer allow them."""


@dataclass
class Settings:
    theme: str = "dark"
    speed: str = "normal"
    characters: str = "auto"
    colours: str = "auto"
    bell: bool = True
    """Whether to ring the bell and set the title when it becomes your move."""
    remarks: bool = True
    """Whether rivals make remarks."""
    name: str = ""
    ruleset: str = ""
    """The ruleset that was played last, which set-up offers first."""
    table: LastTable = field(default_factory=LastTable)
    squads: dict[str, tuple[Look, ...]] = field(default_factory=dict)
    """The figures that format 1 kept here, which `Players` takes over."""


class SettingsFile:
    """Checked by hand, as the first frame needs the theme and cannot wait for pydantic."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.settings = Settings()
        self.problem = ""
        """What was wrong with the file, if anything."""
        self._from_later_version: dict[str, Any] = {}
        try:
            stored = _read(home.settings)
            if isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
                self._from_later_version = stored
                stored = {key: stored[key] for key in vars(self.settings) if key in stored}
            mistakes = [_apply(self.settings, key, value) for key, value in stored.items()]
            self.problem = next(filter(None, mistakes), "")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError) as error:
            self.problem = f"{files.why(error)}, so the usual settings apply"
        if self.problem:
            self.problem = f"{home.settings.name}: {self.problem}."
        self._saved = deepcopy(self.settings)

    @property
    def unsaved(self) -> bool:
        return self.settings != self._saved

    def save(self) -> None:
        """Store what has changed here, and keep what other windows have changed.

        Raises `SaveError`, and then the next call stores these changes too.
        """
        path, wanted = self.home.settings, deepcopy(self.settings)
        changed = [key for key, value in vars(wanted).items() if value != vars(self._saved)[key]]
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with writing_alone(self.home.locks / "settings.lock"):
                current = SettingsFile(self.home)
                data = {"format": FORMAT} | _as_data(current.settings) | current._from_later_version
                data |= {key: value for key, value in _as_data(wanted).items() if key in changed}
                if current.problem and path.is_file():
                    files.keep_copy(path)
                files.write_text(path, json.dumps(data, indent=2) + "\n")
        except (OSError, ValueError) as error:
            raise SaveError(f"The settings could not be saved: {files.why(error)}.") from None
        self._saved, self.problem = wanted, ""


def _as_data(settings: Settings) -> dict[str, Any]:
    table = settings.table
    seats = [
        {
            "name": person_name(player.name),
            "bot": player.bot if player.bot in (None, *BOT_LEVELS) else "normal",
            "rival": slug(player.rival),
        }
        for player in table.players
    ]
    data = vars(settings) | {
        "name": person_name(settings.name),
        "table": vars(table) | {"players": seats, "changes": dict(table.changes)},
        "squads": {
            player: [{"name": look.name, "colour": look.colour} for look in looks]
            for player, looks in settings.squads.items()
        },
    }
    return {key: value for key, value in data.items() if value != {}}


def _read(path: Path) -> dict[str, Any]:
    if (data := files.read_json(path, MAX_BYTES)) is None:
        return {}
    if not isinstance(data, dict):
        raise ValueError("it is not a list of settings between { and }")
    return data


def _apply(settings: Settings, key: str, value: Any) -> str:
    """Take one stored value, or say what is wrong with it."""
    word = str(value).strip().lower() if isinstance(value, str | int) else ""
    if key in CHOICES:
        if word not in CHOICES[key]:
            return f"{key} must be {listing(CHOICES[key], 'or')}"
        setattr(settings, key, word)
    elif key in SWITCHES:
        if word not in _SWITCH_WORDS:
            return f"{key} must be true or false"
        setattr(settings, key, _SWITCH_WORDS[word])
    elif key in ("name", "ruleset"):
        if not isinstance(value, str):
            return f"{key} must be text in quotes"
        if key == "name" and names_a_bot(value):
            return f'name must be a person\'s, and cannot start with "{BOT_PREFIX}"'
        setattr(settings, key, clean(value)[: MAX_NAME if key == "name" else MAX_RULESET_NAME])
    elif key == "table":
        try:
            settings.table = _table(value)
        except (AttributeError, KeyError, TypeError, ValueError):
            return "table is not as set-up wrote it, so set-up starts afresh"
    elif key == "squads":
        try:
            settings.squads = {name: tuple(map(_look, looks)) for name, looks in value.items()}
        except (AttributeError, KeyError, TypeError):
            return "squads must list each figure's name and colour"
    elif key != "format":
        return f"there is no setting {quote(key, 20)}"
    return ""


def _table(data: dict[str, Any]) -> LastTable:
    players = tuple(
        Player(person_name(seat["name"]), seat.get("bot"), rival=slug(seat.get("rival", "")))
        for seat in data.get("players", ())
    )
    values: dict[str, Any] = data | {"players": players}
    table = LastTable(**values)
    if (
        any(type(value) is not type(vars(LastTable())[key]) for key, value in vars(table).items())
        or any(player.bot not in (None, *BOT_LEVELS) for player in players)
        or not 0 <= table.first < max(len(players), 1) <= MAX_SEATS
    ):
        raise ValueError
    return table


def _look(data: dict[str, Any]) -> Look:
    return Look(data["name"], str(data["colour"])).cleaned()
