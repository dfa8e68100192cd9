"""Winning chances in a quiet position, fitted to games that bots play under the same rules.

The model is a conditional logit: each side that can still win has a weighted sum of the game's
`Measures.features`, and its chance grows with the exponential of that sum.
"""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache, partial
from math import exp, log1p, sqrt
from operator import mul
from statistics import fmean
from time import monotonic
from typing import Any, NamedTuple

from brick_tui.bots import levels, plays_together
from brick_tui.core.engine import Engine
from brick_tui.core.measures import Features
from brick_tui.lab.playout import Playout, derive_seed, measures_of
from brick_tui.lab.trial import MAX_TURNS, USUAL_BOT
from brick_tui.lab.work import JOB_SECONDS, Job, Work
from brick_tui.twists import twists_of

Chances = tuple[float, ...]
"""By side, as `sides_of` has them."""

MAX_GAMES = 600
MAX_MOVES = 150_000
_SAMPLE_EVERY = 8  # turns
_SAMPLES_WORTH = 3  # a game's samples share one result, so together they count for no more
_PRIOR = 2.0  # how hard the weights are pulled towards the game's first guess
_MAX_STEPS = 12


class Model(NamedTuple):
    weights: Features
    games: int
    """How many finished games it was fitted to."""
    sides: Sequence[Sequence[int]]

    def chances(self, sides: Sequence[Features | None]) -> Chances:
        sums = [None if signs is None else sum(map(mul, self.weights, signs)) for signs in sides]
        top = max([total for total in sums if total is not None])
        odds = [0.0 if total is None else exp(total - top) for total in sums]
        whole = sum(odds)
        return tuple([each / whole for each in odds])


class _Sample(NamedTuple):
    sides: Sequence[Features | None]
    result: Chances


class _Practice(NamedTuple):
    """How far the bots have got."""

    number: int = 0
    moves: int = 0
    finished: int = 0
    paused: Playout | None = None


@lru_cache(maxsize=16)
def sides_of(engine: Engine[Any]) -> Sequence[Sequence[int]]:
    """The teams or, where all play together, everyone and then the game itself, with no seats."""
    return (range(engine.seats), ()) if plays_together(engine) else engine.teams


def side_of(engine: Engine[Any], seat: int) -> int:
    return next(side for side, seats in enumerate(sides_of(engine)) if seat in seats)


def shares(engine: Engine[Any], winners: Sequence[int]) -> Chances:
    """With no winner, it is the game's if that is a side, and otherwise a draw."""
    sides = sides_of(engine)
    won = [sum(seat in winners for seat in side) if side else not winners for side in sides]
    return tuple(each / sum(won) if any(won) else 1 / len(won) for each in won)


def side_features(engine: Engine[Any], state: Any) -> Sequence[Features | None]:
    """A side's are the average of its members' who can still win."""
    seats = measures_of(engine).features(engine, state)
    if engine.twisted:
        seats = [
            signs and signs + more
            for signs, more in zip(seats, _twist_features(engine, state), strict=True)
        ]
    elif len(engine.teams) == engine.seats:
        return [seats[seat] for (seat,) in engine.teams]
    live = [[signs for seat in side if (signs := seats[seat])] for side in sides_of(engine)]
    return [
        tuple(map(fmean, zip(*members, strict=True))) or None
        if side
        else (0.0,) * len(first_guess(engine))
        for side, members in zip(sides_of(engine), live, strict=True)
    ]


def _twist_features(engine: Engine[Any], state: Any) -> list[Features]:
    """Each seat's counters, and what says how a game against the rules themselves is going."""
    badges = twists_of(engine).badges(state)
    rounds, scores = engine.position(state)["round"], engine.scores(state)
    shared = 1.0, log1p(rounds), rounds / 10, log1p(min(scores)), log1p(fmean(scores))
    features = []
    for seat in range(engine.seats):
        held = Counter[str]()
        for badge in badges:
            held[badge.key] += badge.value * (badge.on != "player" or badge.thing == seat)
        features.append((*shared, *(log1p(held[key]) for key in _counters(engine))))
    return features


def _counters(engine: Engine[Any]) -> list[str]:
    return list(getattr(engine.rules, "counters", ()))


@lru_cache(maxsize=16)
def first_guess(engine: Engine[Any]) -> Features:
    weights = measures_of(engine).weights
    if not engine.twisted:
        return weights
    trust = 0.0 if plays_together(engine) else 1.0
    return (
        *(trust * each for each in weights),
        *[0.0] * len(_twist_features(engine, engine.start())[0]),
    )


def fit(engine: Engine[Any]) -> Work[Model]:
    """The same model every time, however the work is cut into jobs."""
    guess, sides = yield Job(partial(_begin, engine), 0)
    practice = _Practice()
    samples: list[_Sample] = []
    while (done := _done(engine, practice)) < 1:
        practice, more = yield Job(partial(_practise, engine, practice), 0.85 * done)
        samples += more
    model = Model(guess, practice.finished, sides)
    for step in range(_MAX_STEPS if samples else 0):
        job = partial(_improve, model, guess, samples)
        before, model = model, (yield Job(job, 1 - 0.15 / (step + 1)))
        if all(abs(a - b) < 0.02 for a, b in zip(before.weights, model.weights, strict=True)):
            break
    return model


def _begin(engine: Engine[Any]) -> tuple[Features, Sequence[Sequence[int]]]:
    """A job of its own, since the bots may have to practise to know the sides."""
    return first_guess(engine), sides_of(engine)


def _done(engine: Engine[Any], practice: _Practice) -> float:
    effort = measures_of(engine).effort(engine)
    return max(practice.number / MAX_GAMES, practice.moves * effort / MAX_MOVES)


def _practise(engine: Engine[Any], practice: _Practice) -> tuple[_Practice, list[_Sample]]:
    deadline = monotonic() + JOB_SECONDS
    measures = measures_of(engine)
    bots = [levels(engine.rules.game)[USUAL_BOT]] * engine.seats
    max_turns = max(1, round(MAX_TURNS / measures.effort(engine)))
    samples: list[_Sample] = []
    while _done(engine, practice) < 1:
        number, moves, finished, game = practice
        game = game or Playout(engine, bots, derive_seed("practice", number), max_turns)
        if not game.play(deadline):
            return practice._replace(paused=game), samples
        if outcome := game.outcome:
            result = shares(engine, outcome.winners)
            # A fixed number from each game would overweight short, one-sided games.
            for state in game.turns[number % _SAMPLE_EVERY :: _SAMPLE_EVERY]:
                samples.append(_Sample(side_features(engine, state), result))
        practice = _Practice(number + 1, moves + game.moves, finished + bool(outcome))
    return practice, samples


def _improve(model: Model, guesses: Features, samples: Sequence[_Sample]) -> Model:
    """One step of Newton's method."""
    rows: list[list[float]] = []
    surprises: list[float] = []
    for sides, result in samples:
        chances = model.chances(sides)
        live = [
            (s, c, r) for s, c, r in zip(sides, chances, result, strict=True) if s and c > 1e-12
        ]
        signs, odds, _ = zip(*live, strict=True)
        means = [sum(map(mul, odds, column)) for column in zip(*signs, strict=True)]
        for own, chance, won in live:
            root = sqrt(chance)
            rows.append([(sign - mean) * root for sign, mean in zip(own, means, strict=True)])
            surprises.append((won - chance) / root)
    worth = min(1.0, _SAMPLES_WORTH * model.games / len(samples))
    table = list(zip(*rows, strict=True))
    slope = [
        worth * sum(map(mul, column, surprises)) - _PRIOR * (weight - guess)
        for column, weight, guess in zip(table, model.weights, guesses, strict=True)
    ]
    curvature = [
        [worth * sum(map(mul, one, two)) + _PRIOR * (i == j) for j, two in enumerate(table)]
        for i, one in enumerate(table)
    ]
    step = _solve(curvature, slope)
    damping = max(1.0, *map(abs, step))
    weights = tuple(w + change / damping for w, change in zip(model.weights, step, strict=True))
    return model._replace(weights=weights)


def _solve(matrix: list[list[float]], right: list[float]) -> list[float]:
    """Gauss-Jordan elimination. A positive definite matrix needs no pivoting."""
    rows = [[*row, value] for row, value in zip(matrix, right, strict=True)]
    for index in range(len(rows)):
        pivot = [value / rows[index][index] for value in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[-1] for row in rows]
