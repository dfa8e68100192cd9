"""The hard bot: a beam search on the engine, over all the dice of its turn."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import islice
from random import Random
from typing import NamedTuple

from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.bots import aims
from brick_tui.games.creep.bots.distances import distances_of
from brick_tui.games.creep.bots.forecast import Hand, hand_of
from brick_tui.games.creep.bots.judge import Judge
from brick_tui.games.creep.bots.normal import normal
from brick_tui.games.creep.bots.opportunities import Opportunities, without
from brick_tui.games.creep.engine import CreepEngine, steps_of
from brick_tui.games.creep.notation import ATTACK, REPAIR, SUMMON, WALK, Move, spell_move
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State

WIDTH = 24  # lines kept after each die
EFFORT = 3000  # lines tried for one choice, give or take the last die's
TRACKED = 4  # creepers considered near the targets, and again near home
_SOONER = 1e-6  # for each die left after a gain: an early result can still change the plan


class Line(NamedTuple):
    """A way to play the turn so far. Its attacks are counted in `gain`, and not rolled."""

    moves: tuple[Move, ...]
    state: State
    squares: tuple[int, ...]
    """The creepers that the search may move."""
    gain: float


@aims.breaking_deadlocks
def hard(engine: CreepEngine, state: State, random: Random) -> str:
    plan = plan_turn(engine, state)
    return spell_move(engine.board, plan[0]) if plan else normal(engine, state, random)


def plan_turn(engine: CreepEngine, state: State) -> tuple[Move, ...]:
    """The best way found to spend the dice. Empty if only creepers far from any house can move."""
    judge = Judge(engine, state)
    beam = [Line((), state._replace(dice=hand_of(state.dice)), _tracked(engine, judge, state), 0.0)]
    finished: list[Line] = []

    def promise(line: Line) -> float:
        _, state, squares, gain = line
        return gain + judge.in_hand(state, squares) + judge.glance(state, squares)

    for _ in state.dice:
        found: dict[tuple[object, ...], Line] = {}
        effort = most = EFFORT // len(state.dice)
        for line in beam:
            longer = list(islice(_continuations(engine, judge, line), most))
            if not longer:
                finished.append(line)
            for new in longer:
                after = new.state
                key = after.dice, after.creepers, after.charges, after.taken
                if (known := found.get(key)) is None or new.gain > known.gain:
                    found[key] = new
            effort -= len(longer)
            if effort <= 0:
                break
        beam = nlargest(WIDTH, found.values(), key=promise)
    best = max(beam + finished, key=lambda line: line.gain + judge.look(line.state, line.squares))
    is_idle = best.gain <= 0 and engine.reroll.left(state)
    reroll = Opportunities(engine, state).reroll(attacks_now=0) if is_idle else None
    return (reroll,) if reroll else best.moves


def _tracked(engine: CreepEngine, judge: Judge, state: State) -> tuple[int, ...]:
    squares = list(squares_in(state.creepers))
    tracked = {
        *sorted(squares, key=judge.to_target.__getitem__)[:TRACKED],
        *sorted(squares, key=judge.to_home.__getitem__)[:TRACKED],
        *sorted(dict(state.charges), key=judge.to_target.__getitem__)[: TRACKED // 2],
    }
    if treasure := engine.squares.treasure & ~state.taken:
        finders = (
            start
            for creepers in engine.legal(state).reached.values()
            for start, goals in creepers.items()
            if goals & treasure
        )
        tracked.update(islice(finders, TRACKED // 2))
    return tuple(sorted(tracked))


def _continuations(engine: CreepEngine, judge: Judge, line: Line) -> Iterator[Line]:
    moves, state, squares, gain = line
    for move in _moves(engine, judge, state, squares):
        after = engine.spend(state, move)
        others, lifted, gained = squares, state.creepers, gain
        if move.verb in (WALK, ATTACK):
            index = squares.index(move.start)
            others, lifted = squares[:index] + squares[index + 1 :], lifted ^ 1 << move.start
        if arrived := after.creepers ^ lifted:
            others = (*others, arrived.bit_length() - 1)
        if after.blast:
            gained += judge.hit(after.blast.victim, after.blast.bonus) + len(after.dice) * _SOONER
            after = after._replace(awaiting=state.awaiting, blast=None)
        elif after.blocks is not state.blocks:
            gained += judge.built(state, after) + len(after.dice) * _SOONER
        yield Line((*moves, move), after, others, gained)


def _moves(
    engine: CreepEngine, judge: Judge, state: State, squares: tuple[int, ...]
) -> Iterator[Move]:
    """The legal moves that are worth trying, re-rolls apart."""
    movement, spawn, longest = engine.movement, engine.summon_squares(state), state.dice[-1]
    fronts = [movement.fronts_from(start, steps_of(longest), state.creepers) for start in squares]
    for die in dict.fromkeys(state.dice):
        if die == CREEPER_FACE and spawn:
            yield from (Move(SUMMON, die, end, 1 << end) for end in judge.good_squares(spawn))
            continue
        for start, spread in zip(squares, fronts, strict=True):
            ends, entered = movement.reach(spread[: steps_of(die) + 1], state.creepers)
            for victim in judge.victims:
                if entered & engine.houses[victim]:
                    yield Move(ATTACK, die, start, engine.houses[victim])
            if ends := ends & judge.worth_entering:
                good = judge.good_squares(ends)
                if judge.has_prizes:
                    good = _with_prizes(engine, judge, state, without(state.dice, die), ends, good)
                for end in good:
                    yield Move(WALK, die, start, 1 << end)
    if engine.repair.faces and aims.will_repair(engine, state):
        yield from (Move(REPAIR, die) for die in engine.repair.dice(state))


def _with_prizes(
    engine: CreepEngine, judge: Judge, state: State, rest: Hand, ends: int, good: tuple[int, ...]
) -> tuple[int, ...]:
    """Those squares, and the best of each kind that is good for more than being near or far."""
    kinds = (
        ends & engine.squares.treasure & ~state.taken,
        ends & engine.squares.charging,
        distances_of(engine).lined_up(ends, judge.targets, rest),
    )
    prizes = (judge.good_squares(kind)[0] for kind in kinds if kind)
    return tuple(dict.fromkeys((*good, *prizes)))
