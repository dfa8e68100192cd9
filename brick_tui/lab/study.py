"""Work that decides which games to play from those already played, and does not play them itself.

The pool plays a study on every core. The app plays it as short jobs, through `as_work`.
"""

from collections.abc import Generator, Sequence
from functools import partial
from math import inf
from time import monotonic, thread_time
from typing import Any, NamedTuple, TypeVar

from brick_tui.lab.playout import Playout
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import Played, Trial, play_games
from brick_tui.lab.work import JOB_SECONDS, Job, Progress, Steps, Work, part

T = TypeVar("T")
_ORDERS_A_JOB = 16


class Order(NamedTuple):
    trial: Trial
    numbers: range


class Stage(NamedTuple):
    """Games that can be played at the same time. The answer is a tally for each order."""

    orders: Sequence[Order]
    start: float
    end: float
    """How much of the study is done before it, and after it."""

    def scaled(self, progress: Progress) -> Progress:
        return lambda done: progress(self.start + done * (self.end - self.start))


Study = Generator[Stage | Job, Any, T]
"""Its jobs are the thinking between stages that is too slow for an event loop."""


class TooSlow(Exception):
    """A study has used all the processor time that it was allowed."""


def as_work(study: Study[T], seconds: float = inf) -> Work[T]:
    """Raises `TooSlow` once that much processor time has gone."""
    for stage in (steps := Steps(study)):
        if isinstance(stage, Job):
            steps.answer = yield stage
            continue
        steps.answer, spent = yield from part(
            play_in_jobs(stage.orders, seconds, shows_time=False), stage.start, stage.end
        )
        if (seconds := seconds - spent) <= 0:
            raise TooSlow
    return steps.outcome


def play_in_jobs(
    orders: Sequence[Order], seconds: float, shows_time: bool = True
) -> Work[tuple[list[Tally], float]]:
    """The tallies so far when the games or the seconds run out, and the seconds that it took."""
    tallies, total = [Tally() for _ in orders], sum(len(order.numbers) for order in orders)
    left, paused, spent = list(orders), None, 0.0
    while left and spent < seconds:
        done = sum(tally.games for tally in tallies) / max(1, total)
        job = partial(_play_awhile, left[:_ORDERS_A_JOB], paused)
        played, taken = yield Job(job, max(done, spent / seconds) if shows_time else done)
        spent += taken
        for tally, some in zip(tallies[-len(left) :], played, strict=False):
            tally.merge(some.tally)
        (trial, numbers), *left = left[len(played) - 1 :]
        if paused := played[-1].paused:
            left.insert(0, Order(trial, range(played[-1].reached, numbers.stop)))
    return tallies, spent


def _play_awhile(
    orders: Sequence[Order], paused: list[Playout] | None
) -> tuple[list[Played], float]:
    started, deadline = thread_time(), monotonic() + JOB_SECONDS
    played: list[Played] = []
    for order in orders:
        played.append(play_games(*order, deadline - monotonic(), None if played else paused))
        if played[-1].paused:
            break
    return played, thread_time() - started
