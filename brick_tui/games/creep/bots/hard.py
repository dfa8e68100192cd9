"""The hard bot: a beam search over all the dice of its turn."""

from collections.abc import Iterator
from heapq import nlargest
from random import Random
from typing import NamedTuple

from brick_tui.core.dice import Face
from brick_tui.games.creep.board import squares_in
from brick_tui.games.creep.bots.distances import nearest
from brick_tui.games.creep.bots.forecast import Hand, hand_of
from brick_tui.games.creep.bots.judge import Judge
from brick_tui.games.creep.bots.normal import normal
from brick_tui.games.creep.engine import CreepEngine, steps_of
from brick_tui.games.creep.notation import (
    ATTACK,
    SUMMON,
    WALK,
    Move,
    spell_move,
)
from brick_tui.games.creep.settings import CREEPER_FACE
from brick_tui.games.creep.state import State

WIDTH = 24  # lines kept after each die
EFFORT = 3000  # lines tried for one choice, give or take the last die's
TRACKED = 4  # creepers considered near the targets, and again near home


class Step(NamedTuple):
    verb: str
    die: Face
    start: int
    goal: int
    """The square where the creeper ends, or the seat that it attacks."""


class Line(NamedTuple):
    """A way to play the turn so far."""

    steps: tuple[Step, ...]
    hand: Hand
    squares: tuple[int, ...]
    """The creepers that the search may move."""
    creepers: int
    pile: int
    gain: float


def hard(engine: CreepEngine, state: State, random: Random) -> str:
    steps = plan_turn(engine, state)
    return spell(engine, steps[0]) if steps else normal(engine, state, random)


def spell(engine: CreepEngine, step: Step) -> str:
    verb, die, start, goal = step
    goal = engine.houses[goal] if verb == ATTACK else 1 << goal
    return spell_move(engine.board, Move(verb, die, start, goal))


def plan_turn(engine: CreepEngine, state: State) -> tuple[Step, ...]:
    """The best way found to spend the dice. Empty if only creepers far from any house can move."""
    judge = Judge(engine, state)
    squares = list(squares_in(state.creepers))
    tracked = {
        *sorted(squares, key=judge.to_target.__getitem__)[:TRACKED],
        *sorted(squares, key=judge.to_home.__getitem__)[:TRACKED],
    }
    beam = [Line((), hand_of(state.dice), tuple(sorted(tracked)), state.creepers, state.pile, 0.0)]
    finished: list[Line] = []

    def promise(line: Line) -> float:
        return (
            line.gain
            + judge.in_hand(line.hand, line.squares, _free_spawn(engine, line))
            + judge.glance(line.squares)
        )

    def worth(line: Line) -> float:
        return line.gain + judge.look(line.squares, _free_spawn(engine, line))

    for _ in state.dice:
        found: dict[tuple[Hand, int], Line] = {}
        effort = EFFORT // len(state.dice)
        for line in beam:
            longer = list(_continuations(engine, judge, line))
            if not longer:
                finished.append(line._replace(hand=()))
            for new in longer:
                known = found.get((new.hand, new.creepers))
                if known is None or new.gain > known.gain:
                    found[new.hand, new.creepers] = new
            effort -= len(longer)
            if effort <= 0:
                break
        beam = nlargest(WIDTH, found.values(), key=promise)
    return max(beam + finished, key=worth).steps


def _free_spawn(engine: CreepEngine, line: Line) -> int:
    return engine.board.spawn & ~line.creepers if line.pile else 0


def _continuations(engine: CreepEngine, judge: Judge, line: Line) -> Iterator[Line]:
    steps, hand, squares, creepers, pile, gain = line
    spawn = _free_spawn(engine, line)
    for die in dict.fromkeys(hand):
        spent = hand.index(die)
        rest = hand[:spent] + hand[spent + 1 :]
        if die == CREEPER_FACE and spawn:
            for end in _good_squares(judge, spawn):
                step = Step(SUMMON, die, end, end)
                yield Line(
                    (*steps, step), rest, (*squares, end), creepers | 1 << end, pile - 1, gain
                )
            continue
        for index, start in enumerate(squares):
            others, lifted = squares[:index] + squares[index + 1 :], creepers ^ 1 << start
            ends, entered = engine.movement.reach(start, steps_of(die), creepers)
            for victim in judge.victims:
                if entered & engine.houses[victim]:
                    step = Step(ATTACK, die, start, victim)
                    # A hair more for attacking early, when the result can still change the plan.
                    hit = judge.hit(victim, _bonus(engine, step, creepers)) + len(rest) * 1e-6
                    yield Line((*steps, step), rest, others, lifted, pile + 1, gain + hit)
            for end in _good_squares(judge, ends):
                step = Step(WALK, die, start, end)
                yield Line((*steps, step), rest, (*others, end), lifted | 1 << end, pile, gain)


def _bonus(engine: CreepEngine, attack: Step, creepers: int) -> int:
    if not engine.rules.rules.leftover_steps_add_damage:
        return 0
    steps, house = steps_of(attack.die), engine.houses[attack.goal]
    return steps - engine.movement.distance(attack.start, house, steps, creepers)


def _good_squares(judge: Judge, squares: int) -> tuple[int, ...]:
    """The square nearest to a target, and the one farthest from home."""
    if not squares:
        return ()
    forward = max(
        squares_in(nearest(judge.target_rings, squares)[1]), key=judge.to_home.__getitem__
    )
    safe = min(
        squares_in(nearest(judge.home_rings[::-1], squares)[1]), key=judge.to_target.__getitem__
    )
    return (forward,) if forward == safe else (forward, safe)
