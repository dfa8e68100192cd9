"""players.json: its format, its backup, its conflict copies, and the figures of old settings."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import AfterValidator, Field, ValidationError

from brick_tui.core import files
from brick_tui.core.players import MAX_NAME, Look, person_name
from brick_tui.core.rules import Section
from brick_tui.core.text import clean, fold, quote
from brick_tui.match.saveformat import (
    MAX_FIGURES,
    MAX_KEY,
    Count,
    Key,
    NewerFormat,
    SavedFigure,
    Slug,
)
from brick_tui.storage.home import Home
from brick_tui.storage.settings import SettingsFile

FORMAT = 1
MAX_BYTES = 2_000_000


def as_key(text: str) -> str:
    return clean(text)[:MAX_KEY].strip()


class StageProgress(Section):
    stars: Count = 0
    """The most that a game of it has earned."""
    losses: Count = 0
    """In a row."""
    save: Key = ""
    """The name of the save in which it is being played, until its result is noted here."""
    last_game: Key = ""

    def best_of(self, other: "StageProgress | None") -> "StageProgress":
        """This, with the other's stars if they are more."""
        stars = max(self.stars, other.stars if other else 0)
        return self.model_copy(update={"stars": stars})


class Profile(Section):
    name: Annotated[str, Field(max_length=MAX_NAME), AfterValidator(person_name)]
    colour: Slug = ""
    house: Slug = ""
    figures: list[SavedFigure] = Field(default=[], max_length=MAX_FIGURES)
    adventures: dict[Key, dict[Key, StageProgress]] = Field(default={})
    hidden: bool = False
    """Whether it has been forgotten, and not used since."""
    forgotten_after: Key = ""
    """The id of the last game in the record when this name was forgotten."""

    @property
    def looks(self) -> tuple[Look, ...]:
        return tuple(figure.look() for figure in self.figures)

    @property
    def stars(self) -> int:
        """In all adventures together."""
        return sum(stage.stars for stages in self.adventures.values() for stage in stages.values())

    def stage(self, adventure: str, stage: str) -> StageProgress:
        return self.adventures.get(as_key(adventure), {}).get(as_key(stage), StageProgress())

    def merged(self, other: "Profile") -> "Profile":
        """With the stars that only the other has, and its looks where this has none."""
        if self.hidden:
            return self
        adventures = dict(self.adventures)
        for key, theirs in other.adventures.items():
            ours = adventures.get(key, {})
            adventures[key] = theirs | {name: ours[name].best_of(theirs.get(name)) for name in ours}
        looks = ("colour", "house", "figures")
        kept = {key: getattr(self, key) or getattr(other, key) for key in looks}
        return self.model_copy(update=kept | {"adventures": adventures})


class _Contents(Section):
    format: Literal[1]
    players: list[Profile]


Profiles = dict[str, Profile]
"""By folded name, with the most recently changed last."""


class Stored(NamedTuple):
    profiles: Profiles
    problem: str = ""
    error: OSError | ValueError | None = None
    copies: tuple[Path, ...] = ()
    """A sync tool's conflict copies, which `profiles` has taken in."""


def read(home: Home) -> Stored:
    """Never fails."""
    stored = _read_own(home)
    for copy in files.conflict_copies(home.players):
        with suppress(OSError, ValueError):
            theirs, ours = _read_profiles(copy), stored.profiles
            only_theirs = {key: one for key, one in theirs.items() if key not in ours}
            both = {key: one.merged(theirs.get(key, one)) for key, one in ours.items()}
            stored = stored._replace(profiles=only_theirs | both, copies=(*stored.copies, copy))
    return stored


def _read_own(home: Home) -> Stored:
    """The file, or else its backup, or else the figures in the settings."""
    try:
        return Stored(_read_profiles(home.players))
    except (FileNotFoundError, NotADirectoryError):
        with suppress(OSError, ValueError):
            problem = f"{home.players.name} is missing. Its backup is used."
            return Stored(_read_profiles(_backup(home)), problem)
        return Stored(_from_settings(home))
    except (OSError, ValueError) as error:
        problem = f"{home.players.name} cannot be opened: {files.why(error)}."
        if isinstance(error, NewerFormat):
            return Stored({}, f"{problem} Update Brick TUI to use it.", error)
        with suppress(OSError, ValueError):
            return Stored(_read_profiles(_backup(home)), f"{problem} Its backup is used.", error)
        return Stored(_from_settings(home), f"{problem} It has no backup that opens.", error)


def write(home: Home, stored: Stored) -> None:
    """Raises `OSError` or `ValueError`. A damaged file is kept, and a newer one is left alone."""
    if isinstance(stored.error, NewerFormat | OSError):
        raise stored.error
    players = [profile.model_dump(exclude_defaults=True) for profile in stored.profiles.values()]
    text = json.dumps({"format": FORMAT, "players": players}, indent=1, ensure_ascii=False)
    contents = f"{text}\n".encode()
    if len(contents) > MAX_BYTES:
        raise ValueError(f"they would take more than the limit of {MAX_BYTES:,} bytes")
    home.root.mkdir(parents=True, exist_ok=True)
    if stored.error and home.players.is_file():
        files.keep_copy(home.players)
    if (stored.error or not home.players.exists()) and _backup(home).is_file():
        _keep_if_unreadable(_backup(home))
    files.write_bytes(home.players, contents)
    for copy in stored.copies:  # or it would bring back a name that is forgotten later
        with suppress(OSError):
            files.move(copy, copy.with_name(f"{copy.name}.merged"))
    with suppress(OSError):  # they are saved, and an older backup is better than none
        files.write_bytes(_backup(home), contents, sync=False)


def _keep_if_unreadable(path: Path) -> None:
    try:
        _read_profiles(path)
    except ValueError:
        files.keep_copy(path)


def _backup(home: Home) -> Path:
    return home.players.with_name(f"{home.players.name}.bak")


def _read_profiles(path: Path) -> Profiles:
    data = files.read_json(path, MAX_BYTES)
    if isinstance(data, dict) and type(data.get("format")) is int and data["format"] > FORMAT:
        raise NewerFormat(f"it is in format {data['format']}, from a newer Brick TUI")
    try:
        players = _Contents.model_validate(data).players
    except ValidationError as error:
        place = ".".join(map(str, error.errors()[0]["loc"]))
        raise ValueError(f"{quote(place, 80) if place else 'its layout'} is wrong") from None
    profiles: Profiles = {}
    for profile in players:
        profiles[fold(profile.name)] = profile.merged(profiles.get(fold(profile.name), profile))
    return profiles


def _from_settings(home: Home) -> Profiles:
    profiles = (
        Profile(name=person_name(name), figures=list(map(SavedFigure.of, looks[:MAX_FIGURES])))
        for name, looks in SettingsFile(home).settings.squads.items()
    )
    return {fold(profile.name): profile for profile in profiles}
