"""Each level of bot under rules with twists: the game's own bot, with a search laid over it."""

from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from brick_tui.bots.lines import Line
from brick_tui.bots.practice import practised
from brick_tui.bots.search import MOST_TARGETS, TRIFLE, Search, name_of
from brick_tui.core.engine import Engine
from brick_tui.core.game import Strategy
from brick_tui.games import GAMES
from brick_tui.twists import CHOOSE, USE, twists_of

ATTENTION = 0.3  # the share of the easy bot's moves that are the normal bot's
RESTLESS = 0.02  # the chance to leave off an action that can be repeated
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
    return search.quick_move(state, random, search.policy, _tired_of(search, state, random))


def _tired_of(search: Search, state: Any, random: Random) -> list[str]:
    """Now and then, the actions that could be made over and over, and so undo each other."""
    if state.awaiting == CHOOSE or random.random() > RESTLESS:
        return []
    entries = {name_of(use): search.entry(state, use) for use in search.uses(state)}
    free = {moment.name for moment in search.twists.words.moments if moment.free}
    return [name for name, e in entries.items() if not (e.once or e.spend or e.when in free)]


class Plan(NamedTuple):
    move: str
    then: str = ""
    """A use to put off, and for how many turns."""
    wait: int = 0


def hard(engine: Engine[Any], state: Any, random: Random, effort: float = 1.0) -> str:
    """Its first thought, unless playing on shows another plan to be surely better."""
    search = practised(engine)
    policy = search.policy if search.together else GAMES[engine.rules.game].bots["hard"]
    tired_of = _tired_of(search, state, random)
    first = Plan(search.quick_move(state, random, policy, tired_of))
    if tired_of or not effort or len(engine.some_choices(state, 2)) < 2:
        return first.move
    search.allow(STEPS * effort)
    uses = search.uses(state)
    plans = [*map(Plan, uses), *_other_plans(search, state, random, first.move, policy)]
    gains: dict[Plan, list[float]] = {plan: [] for plan in plans if plan != first}

    def bound(plan: Plan, side: int) -> float:
        is_ordinary = not (state.awaiting == CHOOSE or plan.move in uses or first.move in uses)
        error = SURE * stdev(gains[plan]) / sqrt(len(gains[plan]))
        return fmean(gains[plan]) + side * error - search.guide.doubt * is_ordinary - TRIFLE

    trials = 0
    while gains and trials < MOST_TRIALS:
        seed = random.getrandbits(30)
        usual, *values = (_worth(search, state, plan, uses, seed) for plan in (first, *gains))
        if search.is_spent:
            break
        for found, value in zip(gains.values(), values, strict=True):
            found.append(value - usual)
        if (trials := trials + 1) >= FEWEST_TRIALS:
            gains = {plan: found for plan, found in gains.items() if bound(plan, 1) > 0}
    better = [plan for plan in gains if trials >= FEWEST_TRIALS and bound(plan, -1) > 0]
    return max(better, key=lambda plan: fmean(gains[plan]), default=first).move


def _worth(search: Search, state: Any, plan: Plan, uses: list[str], seed: int) -> float:
    """Of a plan, with no other of the uses that are on offer now."""
    line, shunned = Line(search, state, seed).play(plan.move), [*map(name_of, uses)]
    made = [plan.move] * (plan.move in uses)
    if plan.then:
        search.play_on(line, plan.wait, shunned, until=plan.then)
        if line.state.seat == line.seat and plan.then in search.uses(line.state):
            made.append(plan.then)
            line.play(plan.then)
    search.play_on(line, search.guide.turns + bool(uses) - line.turns, shunned)
    return line.value + sum(search.lesson(use).later for use in made)


def _other_plans(
    search: Search, state: Any, random: Random, first: str, policy: Strategy
) -> Iterator[Plan]:
    """The few that are most worth playing on from, besides using something now."""
    if state.awaiting == CHOOSE:
        moves = [move for move in search.engine.choices(state) if not move.startswith(USE)]
    elif first.startswith(USE):
        usual = search.ordinary_move(state, random, policy)
        entry = search.entry(state, first)
        is_scarce = entry.cost or entry.once not in ("", "turn")
        waits = range(1, search.guide.turns + 1) if is_scarce else ()
        yield from (Plan(usual), *(Plan(usual, first, wait) for wait in waits))
        return
    else:
        moves = search.guide.candidates(search.engine, state, random, search.together)
    moves = [move for move in moves if move != first]
    if len(moves) > MOST_RIVALS:
        moves = search.ranked(state, moves, random, 4 * MOST_TARGETS)[:MOST_RIVALS]
    yield from map(Plan, moves)
