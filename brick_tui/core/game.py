"""Everything that the rest of the program needs to know about one game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from brick_tui.core.engine import Engine, Event
from brick_tui.core.feats import Feat
from brick_tui.core.guide import Guide
from brick_tui.core.ideas import Gallery
from brick_tui.core.measures import Measures
from brick_tui.core.pieces import Pieces
from brick_tui.core.players import Player
from brick_tui.core.rulebook import Chapter
from brick_tui.core.rules import Problem, Rules
from brick_tui.core.styles import Style

Strategy = Callable[[Any, Any, Random], str]
"""A bot: from an engine, a state with a choice to make and a generator, to a legal move."""

Ledger = Callable[[Any, Iterable[tuple[Any, Sequence[Event]]], Sequence[Player]], list[str]]
"""From the opening state and each move's state before it and events, to a ledger's lines."""


class Hint(NamedTuple):
    move: str
    why: str


class Highlight(NamedTuple):
    title: str
    seat: int
    text: str


@dataclass(frozen=True)
class Game:
    key: str
    title: str
    credit: str
    rules: type[Rules]
    problems: Callable[[Any], Iterable[Problem]]
    """From rules, to the mistakes between their settings, such as a game that could never end."""
    warnings: Callable[[Any], Iterable[Problem]]
    """From playable rules, to what is allowed but may not be what the author meant."""
    gallery: Gallery
    engine: type[Engine[Any]]
    goal: Callable[[Any], str]
    """From rules, to a few words on what wins."""
    score_name: Callable[[Any], str]
    """From rules, to the singular noun for what `Engine.scores` counts."""
    narrate: Callable[[Any, Event, Sequence[Player]], str]
    """From an engine and an event, to a sentence, or "" if it is not worth telling."""
    describe: Callable[[Any, Any, Sequence[Player]], list[str]]
    """From an engine and a state, to the whole table as lines of text."""
    prompt: Callable[[Any, Any], str]
    """From an engine and a state, to what the player should type next."""
    bots: Mapping[str, Strategy]
    hint: Callable[[Any, Any, Random], Hint]
    """From an engine, a state with a choice to make and a generator, to a good move and why."""
    odds: Callable[[Any, Any, str], str]
    """From an engine, a state and a legal move, to a few words of exact odds, or ""."""
    rulebook: Callable[[Any], list[Chapter]]
    measures: Measures
    say_move: Callable[[Any, Any, str, Sequence[Player]], str]
    """From an engine, a state and a legal move, to an order: "Send the creeper on f6 to g8"."""
    highlights: Callable[[Any, Sequence[Event], Sequence[Player]], list[Highlight]]
    """From an engine and all of a game's events, to a few things worth remembering."""
    guide: Guide
    styles: Mapping[str, Style]
    """One for each style that `core.rivals` names."""
    feats: Mapping[str, Feat]
    head_starts: Sequence[tuple[str, Mapping[str, int]]]
    """Help for a player who keeps losing, in words and as settings. The first that fits serves."""
    pieces: Callable[[Any], Pieces]
    """From rules, to what a real table needs."""
    words: Any = None
    """The `Vocabulary` of its twists."""
    describe_square: Callable[[Any, Any, Sequence[Player], str], list[str]] | None = None
    """From an engine, a state and a square's name, to what is on it and beside it."""
    ledger: Ledger | None = None
    fights_on: bool = False
    """Whether rolls come in runs that are worth making at one word."""
