"""The games. A new one is a folder here with a `GAME`, and its name below."""

from collections.abc import Iterator, Mapping
from importlib import import_module

from brick_tui.core.game import Game


class _Games(Mapping[str, Game]):
    """Each is imported when first asked for, so that one game does not wait for the others."""

    def __init__(self, *keys: str) -> None:
        self._games: dict[str, Game | None] = dict.fromkeys(keys)

    def __getitem__(self, key: str) -> Game:
        game = self._games[key] = self._games[key] or import_module(f"{__name__}.{key}").GAME
        return game

    def __contains__(self, key: object) -> bool:
        return key in self._games

    def __iter__(self) -> Iterator[str]:
        return iter(self._games)

    def __len__(self) -> int:
        return len(self._games)


GAMES = _Games("creep", "warriors")
