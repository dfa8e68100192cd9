"""What the player has chosen once and expects to find again."""

import json
from dataclasses import dataclass, field
from typing import Any

from brick_tui.core import files
from brick_tui.core.errors import BrickError
from brick_tui.core.players import FIGURE_COLOURS, MAX_NAME, Look
from brick_tui.core.text import clean, listing
from brick_tui.storage.home import Home

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_SQUADS = 20

# The first choice of each is its default.
CHOICES = {
    "theme": ("dark", "light", "colour-blind"),
    "speed": ("normal", "fast", "off", "slow"),
    "characters": ("auto", "ascii"),
    "colours": ("auto", "256", "16", "none"),
}


@dataclass
class Settings:
    theme: str = "dark"
    speed: str = "normal"
    characters: str = "auto"
    colours: str = "auto"
    name: str = ""
    ruleset: str = ""
    """The ruleset that was played last, which set-up offers first."""
    squads: dict[str, tuple[Look, ...]] = field(default_factory=dict)
    """The figures that each player has built, by the player's name."""

    def remember_squad(self, player: str, looks: tuple[Look, ...]) -> None:
        self.squads.pop(player, None)
        self.squads = dict([*self.squads.items(), (player, looks)][-MAX_SQUADS:])


class SettingsFile:
    """Checked by hand, as the first frame needs the theme and cannot wait for pydantic."""

    def __init__(self, home: Home) -> None:
        self.home = home
        self.settings = Settings()
        self.problem = ""
        """What was wrong with the file, if anything."""
        self._from_later_version: dict[str, Any] = {}
        try:
            stored = _read(files.read_text(home.settings, MAX_BYTES))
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

    def save(self) -> None:
        squads = {
            player: [vars(look) for look in looks] for player, looks in self.settings.squads.items()
        }
        data = {"format": FORMAT} | self._from_later_version | vars(self.settings)
        data["squads"] = squads
        path = self.home.settings
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            if self.problem and path.is_file():
                path.replace(path.with_name(f"{path.name}.old"))
            self.problem = ""
            files.write_text(path, json.dumps(data, indent=2) + "\n")
        except OSError as error:
            raise BrickError(
                f"Settings hold until you quit, as they cannot be saved: {error.strerror}."
            ) from None


def _read(text: str) -> dict[str, Any]:
    try:
        data = json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON at line {error.lineno}, column {error.colno}") from None
    except (ValueError, RecursionError):  # a huge number, or brackets without end
        data = None
    if not isinstance(data, dict):
        raise ValueError("it is not a list of settings between { and }")
    return data


def _apply(settings: Settings, key: str, value: Any) -> str:
    """Take one stored value, or say what is wrong with it."""
    if key in CHOICES:
        choice = str(value).strip().lower()
        if choice not in CHOICES[key]:
            return f"{key} must be {listing(CHOICES[key], 'or')}"
        setattr(settings, key, choice)
    elif key in ("name", "ruleset"):
        if not isinstance(value, str):
            return f"{key} must be text in quotes"
        setattr(settings, key, clean(value)[:MAX_NAME])
    elif key == "squads":
        try:
            for player, looks in value.items():
                settings.remember_squad(player, tuple(map(_look, looks)))
        except (AttributeError, KeyError, TypeError):
            return "squads must list each figure's name and colour"
    elif key != "format":
        return f'there is no setting "{clean(key)[:20]}"'
    return ""


def _look(data: dict[str, Any]) -> Look:
    colour = data["colour"]
    return Look(clean(data["name"])[:MAX_NAME], colour if colour in FIGURE_COLOURS else "")
