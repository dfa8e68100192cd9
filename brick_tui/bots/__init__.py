"""Asking a bot for a move or a hint, in the same way at a table and in the lab."""

from collections.abc import Mapping
from functools import partial
from hashlib import sha256
from random import Random
from typing import Any

from brick_tui.bots import hints, twisted
from brick_tui.bots.practice import practised
from brick_tui.core.engine import Engine
from brick_tui.core.game import Hint, Strategy
from brick_tui.games import GAMES


def bot_seed(seed: int, moves_made: int) -> int:
    """A bot's own randomness for one move. The dice to come cannot be worked out from it."""
    return int.from_bytes(sha256(f"{seed}:bot:{moves_made}".encode()).digest()[:8])


def random_move(engine: Engine[Any], state: Any, random: Random) -> str:
    if engine.twisted:
        return twisted.at_random(engine, state, random)
    return engine.random_choice(state, random)


def _either(
    plain: Strategy, with_twists: Strategy, engine: Engine[Any], state: Any, random: Random
) -> str:
    return (with_twists if engine.twisted else plain)(engine, state, random)


def levels(game: str, effort: float = 1.0) -> Mapping[str, Strategy]:
    """`effort` scales how long the hard bot plays on, under rules with twists."""
    plain = GAMES[game].bots
    return {
        "random": random_move,
        "easy": partial(_either, plain["easy"], twisted.easy),
        "normal": partial(_either, plain["normal"], twisted.normal),
        "hard": partial(_either, plain["hard"], partial(twisted.hard, effort=effort)),
    }


def plays_together(engine: Engine[Any]) -> bool:
    """Whether games mostly end with everyone or nobody winning, so that bots help each other."""
    return engine.twisted and practised(engine).together


def ask_bot(strategy: Strategy, engine: Engine[Any], state: Any, seed: int) -> str:
    return strategy(engine, state, Random(seed))


def ask_hint(engine: Engine[Any], state: Any, seed: int) -> Hint:
    hint = hints.hint if engine.twisted else GAMES[engine.rules.game].hint
    return hint(engine, state, Random(seed))
