"""How a seat's bot plays: at its level, and in its rival's style if it is one."""

from collections.abc import Sequence
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any

from brick_tui.bots import levels
from brick_tui.core.character import Turn
from brick_tui.core.engine import Engine
from brick_tui.core.game import Strategy
from brick_tui.core.rivals import RIVALS
from brick_tui.games import GAMES

MOVES_REMEMBERED = 300


def strategy_for(game: str, level: str, rival: str = "", attacker: int | None = None) -> Strategy:
    if rival not in RIVALS:
        return levels(game)[level]
    return partial(_in_style, level, RIVALS[rival].style, attacker)


def _in_style(
    level: str, style: str, attacker: int | None, engine: Engine[Any], state: Any, random: Random
) -> str:
    game = engine.rules.game
    turn = Turn(engine, state, random, levels(game)[level], attacker)
    return GAMES[game].character.styles[style].choose(turn)


def last_attacker(engine: Engine[Any], states: Sequence[Any]) -> int | None:
    """Who last hurt the seat that is to move in the last of the states."""
    measures, seat = GAMES[engine.rules.game].measures, states[-1].seat
    for after, before in pairwise(reversed(states[-MOVES_REMEMBERED:])):
        if (harm := measures.harm(engine, before, after)) and harm.victim == seat:
            return harm.attacker
    return None
