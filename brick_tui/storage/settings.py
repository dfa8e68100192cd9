"""What the player has chosen once and expects to find again."""

import json
from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.core.players import BOT_LEVELS, Look, Player, person_name, slug
from brick_tui.storage.home import Home
from brick_tui.storage.locks import writing_alone

FORMAT = 3  # each only adds keys
MAX_BYTES = 1_000_000

# The first choice of each is its default.
CHOICES = {
    "theme": ("dark", "light", "colour-blind"),
    "speed": ("normal", "fast", "off", "slow"),
    "characters": ("auto", "ascii"),
    "colours": ("auto", "256", "16", "none"),
}
SWITCHES = ("bell", "remarks", "helping_cursor")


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
    helping_cursor: bool = False
    """For the very young: whether the cursor starts on a good move in every stage."""
    name: str = ""
    ruleset: str = ""
    """The ruleset that was played last, which set-up offers first."""
    table: LastTable = field(default_factory=LastTable)
    squads: dict[str, tuple[Look, ...]] = field(default_factory=dict)
    """The figures that format 1 kept here, which `Players` takes over."""


class SettingsFile:
    """It is checked when first asked for, since the menu is drawn sooner than pydantic loads."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self._stored: dict[str, Any] = {}
        self._from_later_version: dict[str, Any] = {}
        self._settings: Settings | None = None
        self._saved, self._problem = Settings(), ""
        try:
            if not isinstance(stored := files.read_json(home.settings, MAX_BYTES), dict):
                raise ValueError("it is not a list of settings between { and }")
            self._stored = stored
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, ValueError) as error:
            self._problem = f"{files.why(error)}, so the usual settings apply"

    def choice(self, key: str) -> str:
        """One of `CHOICES`, which needs no check if it is stored as the program writes it."""
        value: str = self._stored.get(key, CHOICES[key][0])
        is_plain = self._settings is None and value in CHOICES[key]
        return value if is_plain else getattr(self.settings, key)

    @property
    def settings(self) -> Settings:
        if self._settings is None:
            self._saved = self._checked(self._stored) if self._stored else Settings()
            self._settings = deepcopy(self._saved)
        return self._settings

    def _checked(self, stored: dict[str, Any]) -> Settings:
        from brick_tui.storage.settings_format import checked

        if isinstance(stored.get("format"), int) and stored["format"] > FORMAT:
            self._from_later_version = stored
            stored = {key: stored[key] for key in vars(self._saved) if key in stored}
        values, self._problem = checked(stored, CHOICES)
        table = LastTable(**values.pop("table", {}))
        return Settings(**values, table=table)

    @property
    def problem(self) -> str:
        """What was wrong with the file, if anything."""
        return (
            f"{self.home.settings.name}: {self._problem}."
            if self.settings and self._problem
            else ""
        )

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
        self._saved, self._problem = wanted, ""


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
