"""The little that a search must be told of a game, so that it can play any twist."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple


class Guide(NamedTuple):
    """Each function takes an engine and a state first."""

    worths: Callable[[Any, Any], list[float]]
    """How well each seat stands, at any moment. A lead of 1 is a large one."""
    wiped: Callable[[Any, Any, Any], Sequence[float]]
    """From two states in a row, to the worths lost in a fresh start between them, if any."""
    lingers: Callable[[Any, Any, Any], bool]
    """From two states, to whether a move in the first has yet to meet the twists that judge it."""
    displaced: Callable[[Any, Any, Random], str]
    """The move that a `use` would take the place of, if a glance can tell its worth, or ""."""
    holdings: Callable[[Any, Any], Sequence[int]]
    """What each seat has of the thing that is fought over, for a hint to quote."""
    unit: tuple[str, str]
    """What one of those is called, and several."""
    allows: Callable[[Any, Any, str], bool]
    """Whether twists allow a move from a bot that knows none."""
    detours: Callable[[Any, Any, Random, bool], list[str]]
    """A few legal moves that twists may favour at once. The flag says that all play together."""
    candidates: Callable[[Any, Any, Random, bool], list[str]]
    """A wider choice of legal moves, of every kind but `use`, and the thriftiest first."""
    turns: int
    """How many whole turns to play on, to see what a move leads to."""
    doubt: float
    """The least gain in worth for which to overrule the game's own bots."""
    step_cost: int
    """How many times dearer a move is than one in the cheapest game."""
