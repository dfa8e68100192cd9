"""The places that a screen can ask the app for, so that screens need not import each other."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from textual.message import Message

if TYPE_CHECKING:  # the menu must not wait for pydantic
    from brick_tui.adventure import Adventure
    from brick_tui.core.game import Strategy
    from brick_tui.core.players import Player
    from brick_tui.core.rules import Rules
    from brick_tui.match import Match
    from brick_tui.table.autosave import Slot


@dataclass
class SetUp(Message):
    """Choose the players, and then play. What is `None` is as it was at the last table."""

    rules: "Rules | None" = None
    seed: int | None = None
    first: int | None = None
    clockwise: bool | None = None
    manual_dice: bool | None = None
    given: Sequence[str] = ()
    """Keys that were set in `rules` on purpose, which the last table must not change."""


@dataclass
class Play(Message):
    """Sit down to a match with every person at this screen. Without a slot, it gets one."""

    match: "Match"
    slot: "Slot | None" = None
    custom_bots: "Mapping[int, Strategy] | None" = None
    notices: Sequence[str] = ()


@dataclass
class Replay(Message):
    match: "Match"


@dataclass
class Review(Message):
    match: "Match"


class OpenTutorial(Message):
    pass


class OpenSaves(Message):
    pass


class OpenRules(Message):
    pass


class OpenSettings(Message):
    pass


class OpenPlayers(Message):
    pass


@dataclass
class OpenAdventure(Message):
    """Without an adventure, the usual one. Without a name, the player is asked."""

    adventure: "Adventure | None" = None
    player: str = ""
    partner: "Player | None" = None
