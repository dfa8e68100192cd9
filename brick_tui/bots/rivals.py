"""How a seat's bot plays: at its level, and in its rival's style if it is one."""

from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from brick_tui.bots import levels, plays_together
from brick_tui.core.engine import Engine
from brick_tui.core.game import Strategy
from brick_tui.core.rivals import RIVALS
from brick_tui.core.styles import Choice
from brick_tui.games import GAMES
from brick_tui.twists import CHOOSE, USE

MOVES_REMEMBERED = 300


def strategy_for(
    game: str, level: str, rival: str = "", attacker: int | None = None, effort: float = 1.0
) -> Strategy:
    if rival not in RIVALS:
        return levels(game, effort)[level]
    return partial(_in_style, level, RIVALS[rival].style, attacker, effort)


def _in_style(
    level: str,
    style: str,
    attacker: int | None,
    effort: float,
    engine: Engine[Any],
    state: Any,
    random: Random,
) -> str:
    game = GAMES[engine.rules.game]
    own, choose = levels(game.key, effort)[level], game.styles[style].choose
    if not engine.twisted:
        return choose(Choice(engine, state, random, own, attacker))
    # A style knows no twists, so it leaves them to its level, and gives way to a ban or a partner.
    move, plain = own(engine, state, random), game.bots.get(level, own)
    if state.awaiting == CHOOSE or move.startswith(USE) or plays_together(engine):
        return move

    def usual(_: Any, seen: Any, random: Random) -> str:
        return move if seen is state else plain(engine, seen, random)

    styled = choose(Choice(engine, state, random, usual, attacker))
    return styled if game.guide.allows(engine, state, styled) else move


def last_attacker(engine: Engine[Any], states: Sequence[Any]) -> int | None:
    """Who last attacked the seat that is to move in the last of the states."""
    for state in reversed(states[-MOVES_REMEMBERED:]):
        blast = getattr(state, "blast", None)  # only where a player chooses whom to attack
        if blast and blast.victim == states[-1].seat:
            return int(blast.attacker)
    return None
