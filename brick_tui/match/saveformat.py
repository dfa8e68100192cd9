"""What a save holds. docs/save.schema.json is generated from these models."""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field

from brick_tui.core.dice import MAX_SEED_DIGITS
from brick_tui.core.players import MAX_NAME, MAX_SEATS, SLUG, BotLevel, Look
from brick_tui.core.rules import Section
from brick_tui.core.text import clean
from brick_tui.match.log import MAX_MOVES

FORMAT = 3  # each only adds keys with defaults, so the same models read them all
MAX_TITLE = 100
MAX_KEY = 255
MAX_FIGURES = 200
MAX_NOTES = 1000
MAX_NOTE = 300
MAX_SAVED_MOVES = MAX_MOVES + MAX_SEATS  # at the limit, each can still resign or agree
TIME = r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9:.+Z-]{5,30}"

CHECKED = (
    *("finished", "rules", "first", "clockwise", "manual_dice", "seed", "streams"),
    *("rolled", "position", "earlier", "inherited", "moves", "undone"),
)
"""The keys that decide play, and so are under the checksum. People may edit the others."""
_RULES_WORDS = ("name", "description")


class Unreadable(ValueError):
    """The save is damaged. The message is a clause that says how."""


class NewerFormat(Unreadable):
    pass


def checksum(data: Mapping[str, Any]) -> str:
    """The same however the file is spaced, ordered or encoded.

    It is of the rules as the file has them, so a setting that is added later cannot change it.
    """
    rules = {key: value for key, value in data["rules"].items() if key not in _RULES_WORDS}
    values = [rules if key == "rules" else data[key] for key in CHECKED]
    return sha256(json.dumps(values, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


Count = Annotated[int, Field(ge=0, le=10**9)]
Name = Annotated[str, Field(max_length=MAX_NAME), AfterValidator(clean)]
Slug = Annotated[str, Field(pattern=f"^{SLUG}$")]
Key = Annotated[str, Field(max_length=MAX_KEY), AfterValidator(clean)]
Move = Annotated[str, Field(pattern=r"^[^\x00-\x1f\x7f-\x9f]+$", max_length=200)]
Moves = Annotated[list[Move], Field(max_length=MAX_SAVED_MOVES, fail_fast=True)]
DiceCounts = Annotated[list[dict[str, Count]], Field(max_length=MAX_SEATS)]


class SavedFigure(Section):
    """An empty value means the usual one, and so does a part that this version cannot draw."""

    name: Name
    colour: Slug
    head: Slug = ""
    hat: Slug = ""
    skin: Slug = ""
    body: Slug = ""
    weapon: Slug = ""
    trim: Slug = ""

    @classmethod
    def of(cls, look: Look) -> Self:
        return cls(**vars(look.cleaned()))

    def look(self) -> Look:
        return Look(**vars(self)).cleaned()


class SavedPlayer(Section):
    name: Name
    bot: Literal[BotLevel, "custom"] | None = Field(
        description="Null for a person. A save never says where a custom bot's code is."
    )
    figures: list[SavedFigure] = Field(max_length=MAX_FIGURES)
    colour: Slug = Field(default="", description="Empty for the seat's own.")
    house: Slug = Field(default="", description="The style in which their house is drawn.")
    rival: Slug = Field(default="", description="Which of the built-in characters this bot is.")


class SavedStage(Section):
    adventure: Key
    stage: Key
    seat: Count = Field(description="Whose adventure it is, from 0.")


class SavedNote(Section):
    after_move: Count
    text: Annotated[str, Field(max_length=MAX_NOTE), AfterValidator(clean)]


class Earlier(Section):
    """Play under an older revision of the engine, which can no longer be replayed."""

    position: dict[str, Any] = Field(description="Where these moves led.")
    rolled: DiceCounts = Field(description="The dice that had been rolled by then.")
    moves: Moves


class Save(Section):
    """A game of Brick TUI."""

    format: int = Field(ge=1, le=FORMAT, description="The version of this format.")
    finished: bool = Field(description="Whether the game is over.")
    play_order: int = Field(
        default=0, ge=0, description="Higher in a game that was played later. 0 if not known."
    )
    played: str = Field(
        default="", pattern=rf"^({TIME})?$", description="When it was last played, in ISO 8601."
    )
    id: str = Field(pattern=r"^[0-9a-z]{1,64}$", description="Tells games apart in the record.")
    title: Annotated[str, Field(max_length=MAX_TITLE), AfterValidator(clean)] = Field(
        description="What the players call the game. It may be empty."
    )
    started: str = Field(
        pattern=rf"^{TIME}$",
        description="When the game began, in ISO 8601.",
    )
    players: list[SavedPlayer] = Field(max_length=MAX_SEATS, description="In seat order.")
    adventure: SavedStage | None = Field(default=None, description="Null outside an adventure.")
    rules: dict[str, Any] = Field(
        description="The whole ruleset, with nothing left to extend. Its `order` lists the names "
        "in each table whose order counts, since JSON's keys have none."
    )
    first: Count = Field(description="The seat that began, from 0.")
    clockwise: bool
    manual_dice: bool = Field(description="Whether people roll real dice.")
    seed: str = Field(
        pattern=rf"^-?[0-9]{{1,{MAX_SEED_DIGITS}}}$",
        description="In decimal, as text, since many programs round large numbers.",
    )
    streams: list[Count] = Field(max_length=MAX_SEATS, description="Each seat's stream of dice.")
    engine_revision: Count = Field(description="Rises when a rule of the game is corrected.")
    rolled: DiceCounts = Field(description="How many dice of each kind each seat has rolled.")
    position: dict[str, Any] = Field(description="The game as it stands.")
    notes: list[SavedNote] = Field(max_length=MAX_NOTES, description="Such as a roll taken back.")
    earlier: Earlier | None = Field(description="Null unless a corrected rule cut the log short.")
    inherited: Count = Field(description="How many of the moves a fork took from its parent.")
    moves: Moves = Field(description="In standard spelling, rolls with their faces.")
    undone: Moves = Field(description="Moves taken back, with the next to redo last.")
    checksum: str | None = Field(
        default=None,
        pattern=r"^[0-9a-f]{64}$",
        description="Of the keys that decide play. Remove it after editing one of them.",
    )


def schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Save.model_json_schema()}
