"""Asking a bot for a move or a hint, in the same way at a table and in the lab."""

from collections.abc import Mapping
from hashlib import sha256
from random import Random
from typing import Any

from brick_tui.core.engine import Engine
from brick_tui.core.game import Hint, Strategy
from brick_tui.games import GAMES


def bot_seed(seed: int, moves_made: int) -> int:
    """A bot's own randomness for one move. The dice to come cannot be worked out from it."""
    return int.from_bytes(sha256(f"{seed}:bot:{moves_made}".encode()).digest()[:8])


def random_move(engine: Engine[Any], state: Any, random: Random) -> str:
    return engine.random_choice(state, random)


def levels(game: str) -> Mapping[str, Strategy]:
    return {"random": random_move, **GAMES[game].bots}


def ask_bot(strategy: Strategy, engine: Engine[Any], state: Any, seed: int) -> str:
    return strategy(engine, state, Random(seed))


def ask_hint(engine: Engine[Any], state: Any, seed: int) -> Hint:
    return GAMES[engine.rules.game].hint(engine, state, Random(seed))
