"""One side's attack dice: their sum, the multiplier, and dice that explode."""

from collections.abc import Sequence
from typing import Any

from brick_tui.core.engine import Events
from brick_tui.games.warriors.ranks import Rank
from brick_tui.games.warriors.state import Exploded, State, Swing, Throw, Totalled, with_swing

FRESH = Throw()
AFRESH = Throw(rerolled=True)


def damage_of(faces: Sequence[Any], boosted: bool) -> int:
    """The attack dice added, times the last die if the attack was boosted."""
    total: int = sum(faces[:-1]) * faces[-1] if boosted else sum(faces)
    return total


def remembered(state: State, faces: Sequence[Any]) -> State:
    """With the attack dice among these faces noted for twists to read."""
    swing = state.swings[state.seat]
    if state.throw and state.throw.extra:
        faces = (*swing.faces, *faces)
    elif state.sides[state.seat].boosted:
        faces = faces[:-1]
    return with_swing(state, state.seat, Swing(swing.extra_dice, swing.missed, tuple(faces)))


def thrown(
    rank: Rank, boosted: bool, throw: Throw, faces: Sequence[Any], seat: int, events: Events
) -> Throw:
    """The throw once the dice that were due have shown these faces."""
    total, multiplier, extra, rerolled = throw
    if extra:
        after = Throw(total + sum(faces), multiplier, 0, rerolled)
        if events is not None:
            events.append(Totalled(seat, total, sum(faces), multiplier, after.hit))
        return after
    attack, multiplier = (faces[:-1], faces[-1]) if boosted else (faces, 1)
    extra = sum(map(rank.explodes_on.__contains__, attack))
    if extra and events is not None:
        events.append(Exploded(seat, extra))
    return Throw(sum(attack), multiplier, extra, rerolled)
