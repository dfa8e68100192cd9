"""Each level of bot under rules with twists: the game's own bot, with a search laid over it."""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any

from brick_tui.bots.lines import Line
from brick_tui.bots.practice import practised
from brick_tui.bots.search import MOST_TARGETS, Search, name_of
from brick_tui.core.engine import Engine
from brick_tui.core.game import Strategy
from brick_tui.games import GAMES
from brick_tui.twists import CHOOSE, USE, twists_of

ATTENTION = 0.3  # the share of the easy bot's moves that are the normal bot's
STEPS = 900  # that the hard bot plays on for one choice
MOST_RIVALS = 4  # moves that it sets against its first thought
FEWEST_TRIALS, MOST_TRIALS = 4, 24
SURE = 1.3  # standard errors, by which a move must be better


def at_random(engine: Engine[Any], state: Any, random: Random) -> str:
    move, twists = engine.random_choice(state, random), twists_of(engine)
    if twists.for_bots(state, [move]):
        return move
    return random.choice(twists.for_bots(state, engine.some_choices(state, 200)) or [move])


def easy(engine: Engine[Any], state: Any, random: Random) -> str:
    search = practised(engine)
    if random.random() < ATTENTION:
        return search.quick_move(state, random, search.policy)
    if state.awaiting != CHOOSE and not search.together:
        move = GAMES[engine.rules.game].bots["easy"](engine, state, random)
        if search.guide.allows(engine, state, move):
            return move
    return at_random(engine, state, random)


def normal(engine: Engine[Any], state: Any, random: Random) -> str:
    search = practised(engine)
    return search.quick_move(state, random, search.policy)


def hard(engine: Engine[Any], state: Any, random: Random, effort: float = 1.0) -> str:
    """Its first thought, unless playing on shows another move to be surely better."""
    search = practised(engine)
    policy = search.policy if search.together else GAMES[engine.rules.game].bots["hard"]
    first = search.quick_move(state, random, policy)
    if not effort or len(engine.some_choices(state, 2)) < 2:
        return first
    search.allow(STEPS * effort)
    uses = search.uses(state)
    others = [*uses, *_other_moves(search, state, random, first, policy)]
    gains: dict[str, list[float]] = {move: [] for move in others if move != first}
    shunned = [name_of(use) for use in uses]

    def worth(move: str, seed: int) -> float:
        line, turns = Line(search, state, seed).play(move), search.guide.turns
        search.play_on(line, turns - turns // 2, shunned)  # so that using it later is a real option
        search.play_on(line, turns // 2)
        return line.value + search.lesson(move).later if move in uses else line.value

    def bound(move: str, side: int) -> float:
        is_ordinary = not (state.awaiting == CHOOSE or move in uses or first in uses)
        error = SURE * stdev(gains[move]) / sqrt(len(gains[move]))
        return fmean(gains[move]) + side * error - search.guide.doubt * is_ordinary

    trials = 0
    while gains and trials < MOST_TRIALS:
        seed = random.getrandbits(30)
        usual, *values = (worth(move, seed) for move in (first, *gains))
        if search.is_spent:
            break
        for found, value in zip(gains.values(), values, strict=True):
            found.append(value - usual)
        trials += 1
        if trials >= FEWEST_TRIALS:
            gains = {move: found for move, found in gains.items() if bound(move, 1) > 0}
    better = [move for move in gains if trials >= FEWEST_TRIALS and bound(move, -1) > 0]
    return max(better, key=lambda move: fmean(gains[move]), default=first)


def _other_moves(
    search: Search, state: Any, random: Random, first: str, policy: Strategy
) -> Iterator[str]:
    """The few that are most worth playing on from, uses apart."""
    if state.awaiting == CHOOSE:
        moves = [move for move in search.engine.choices(state) if not move.startswith(USE)]
    else:
        if first.startswith(USE):
            yield search.ordinary_move(state, random, policy)
        moves = search.guide.candidates(search.engine, state, random, search.together)
    moves = [move for move in moves if move != first]
    if len(moves) > MOST_RIVALS:
        moves = search.ranked(state, moves, random, 4 * MOST_TARGETS)[:MOST_RIVALS]
    yield from moves
