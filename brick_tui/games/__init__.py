"""The games. A new one is a folder here with a `GAME`, and its name below."""

from collections import UserDict
from importlib import import_module

from brick_tui.core.game import Game
from brick_tui.core.rules import Rules
from brick_tui.twists import Phrasebook, phrasebook_of


class _Games(UserDict[str, Game]):
    """Each is imported when first asked for, so that one game does not wait for the others."""

    def __getitem__(self, key: str) -> Game:
        if self.data[key] is None:
            self.data[key] = import_module(f"{__name__}.{key}").GAME
        return self.data[key]


GAMES = _Games(dict.fromkeys(["creep", "warriors"]))  # type: ignore[arg-type]


def phrasebook(rules: Rules) -> Phrasebook:
    return phrasebook_of(GAMES[rules.game].words, rules)
