"""What a name keeps between games: its colour, house, figures and progress in adventures."""

import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from brick_tui.core import files
from brick_tui.core.errors import SaveError
from brick_tui.core.players import Look, Player, person_name, slug
from brick_tui.core.text import fold
from brick_tui.match import Match
from brick_tui.match.saveformat import MAX_FIGURES, SavedFigure
from brick_tui.storage import players_file
from brick_tui.storage.home import Home
from brick_tui.storage.locks import writing_alone
from brick_tui.storage.players_file import Profile, Profiles, StageProgress, as_key

Change = Callable[[Profiles], object]
StageChange = Callable[[StageProgress], StageProgress]
Place = tuple[str, str]
"""An adventure's key, and the name of one of its stages."""

# By file, so that whoever saves next, for any reason, retries what failed before.
_unsaved: dict[Path, list[Change]] = {}
_saving = threading.RLock()


class Players:
    """Each change is made to the file as it is then, under a lock, so two windows lose nothing.

    A change that cannot be written raises `SaveError`. It holds in this process all the same,
    and is tried again by `save`, by the next change, and whenever a game is saved.
    """

    def __init__(self, home: Home) -> None:
        self.home = home

    @property
    def problem(self) -> str:
        """What the player should be told about the file, if anything."""
        return players_file.read(self.home).problem

    @property
    def unsaved(self) -> bool:
        return self.home.players in _unsaved

    def all(self) -> list[Profile]:
        """The most recently changed first."""
        return [profile for profile in reversed(self._profiles().values()) if not profile.hidden]

    def get(self, name: str) -> Profile:
        """A name that is not known has an empty profile. Case and Unicode form do not matter."""
        return _profile(self._profiles(), name)

    def dressed(self, players: Iterable[Player]) -> list[Player]:
        """The players, with what each person's name keeps."""
        profiles = self._profiles()

        def dress(player: Player) -> Player:
            kept = _profile(profiles, player.name)
            return replace(
                player,
                figures=player.figures or kept.looks,
                colour=player.colour or kept.colour,
                house=player.house or kept.house,
            )

        return [player if player.bot else dress(player) for player in players]

    def remember(
        self,
        name: str,
        *,
        colour: str | None = None,
        house: str | None = None,
        figures: Iterable[Look] | None = None,
    ) -> None:
        """Change only what is given."""
        given = {"colour": colour, "house": house}
        values: dict[str, object] = {k: slug(v) for k, v in given.items() if v is not None}
        if figures is not None:
            values["figures"] = [SavedFigure.of(look) for look in figures][:MAX_FIGURES]
        self._change(partial(_update, name, values))

    def forget(self, name: str, last_game: str = "") -> None:
        """Its results up to the game with this id stop counting too: see `careers.forget`."""
        values = vars(
            Profile(name=person_name(name), hidden=True, forgotten_after=as_key(last_game))
        )
        self._change(partial(_update, name, values))

    def forgotten(self) -> dict[str, str]:
        """By folded name, the id of the last game that no longer counts for it."""
        profiles = self._profiles().items()
        return {key: kept.forgotten_after for key, kept in profiles if kept.forgotten_after}

    def begin_stage(self, names: Iterable[str], match: Match, save: Path) -> None:
        """Note where these people are playing the stage that `match.adventure` names."""
        assert match.adventure is not None
        where = {"save": as_key(save.stem)}
        self._change_stage(names, match.adventure[:2], lambda old: old.model_copy(update=where))

    def finish_stage(self, names: Iterable[str], place: Place, game: str, stars: int) -> None:
        """No stars is a loss. A game that is finished again keeps its best, and counts once."""

        def finish(old: StageProgress) -> StageProgress:
            losses = 0 if stars else old.losses + (old.last_game != game)
            return StageProgress(stars=max(old.stars, stars), losses=losses, last_game=game)

        self._change_stage(names, place, finish)

    def move_stages(self, name: str, source: str, target: str, stages: dict[str, str]) -> None:
        """File progress under another adventure's key, and each of `stages` under its new name."""

        def move(profiles: Profiles) -> None:
            adventures = dict(_profile(profiles, name).adventures)
            kept = dict(adventures.get(target, {})) if source != target else {}
            for old, progress in adventures.pop(source, {}).items():
                new = as_key(stages.get(old, old))
                kept[new] = progress.best_of(kept.get(new))
            _update(name, {"adventures": adventures | {as_key(target): kept}}, profiles)

        self._change(move)

    def save(self) -> None:
        """Write the changes that have failed so far, if there are any. Raises `SaveError`."""
        if not self.unsaved:
            return
        with _saving:
            try:
                with writing_alone(self.home.locks / "players.lock"):
                    stored = players_file.read(self.home)
                    self._apply_unsaved(stored.profiles)
                    players_file.write(self.home, stored)
            except (OSError, ValueError) as error:
                raise SaveError(
                    f"The players' figures and stars could not be saved: {files.why(error)}."
                ) from None
            with suppress(KeyError):
                del _unsaved[self.home.players]

    def _change_stage(self, names: Iterable[str], place: Place, change: StageChange) -> None:
        self._change(*(partial(_update_stage, name, place, change) for name in names))

    def _change(self, *changes: Change) -> None:
        with _saving:
            _unsaved.setdefault(self.home.players, []).extend(changes)
            self.save()

    def _profiles(self) -> Profiles:
        profiles = players_file.read(self.home).profiles
        self._apply_unsaved(profiles)
        return profiles

    def _apply_unsaved(self, profiles: Profiles) -> None:
        for change in tuple(_unsaved.get(self.home.players, ())):
            change(profiles)


def _profile(profiles: Profiles, name: str) -> Profile:
    name = person_name(name)
    return profiles.get(fold(name)) or Profile(name=name)


def _update(name: str, values: dict[str, object], profiles: Profiles) -> None:
    profile = _profile(profiles, name)
    afresh = {"name": person_name(name), "hidden": False} if profile.hidden else {}
    profile = profile.model_copy(update=afresh | values)
    profiles.pop(fold(profile.name), None)  # so that it becomes the latest
    profiles[fold(profile.name)] = profile


def _update_stage(name: str, place: Place, change: StageChange, profiles: Profiles) -> None:
    profile = _profile(profiles, name)
    adventure, stage = map(as_key, place)
    stages = profile.adventures.get(adventure, {}) | {
        stage: change(profile.stage(adventure, stage))
    }
    others = {key: kept for key, kept in profile.adventures.items() if key != adventure}
    _update(name, {"adventures": others | {adventure: stages}}, profiles)  # the latest is last
