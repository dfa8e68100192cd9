"""Playing trials on every core."""

import asyncio
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stdout
from functools import partial
from time import monotonic
from typing import NamedTuple, TypeVar

from brick_tui.core.errors import BrickError
from brick_tui.core.pool import Pool, WorkerLost
from brick_tui.lab.study import Order, Study
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import Trial, play_games
from brick_tui.lab.work import Job, Progress, Steps

_BATCH_SECONDS = 0.1

T = TypeVar("T")


class _Batch(NamedTuple):
    place: int
    """The index of the order that it is part of."""
    order: Order


class _Done(NamedTuple):
    place: int
    tally: Tally
    seconds: float


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run_trials(
    trials: Sequence[Trial], jobs: int, progress: Progress = lambda done: None
) -> list[Tally]:
    """A tally for each trial, which is the same for any number of jobs."""
    jobs = min(jobs, sum(trial.games for trial in trials))
    orders = [Order(trial, range(trial.games)) for trial in trials]
    with _pool_of(jobs) as pool:
        return _play_orders(orders, pool, jobs, progress)


def run_study(study: Study[T], jobs: int, progress: Progress = lambda done: None) -> T:
    """Its outcome, which is the same for any number of jobs."""
    with _pool_of(jobs) as pool:
        for stage in (steps := Steps(study)):
            if isinstance(stage, Job):
                steps.answer = stage.run()
            else:
                steps.answer = _play_orders(stage.orders, pool, jobs, stage.scaled(progress))
        return steps.outcome


def _play_orders(orders: Sequence[Order], pool: Pool, jobs: int, progress: Progress) -> list[Tally]:
    total = sum(len(order.numbers) for order in orders)
    dealer = _Dealer(orders, max(1, jobs))
    tallies = [Tally() for _ in orders]
    played = 0

    def collect(done: _Done) -> None:
        nonlocal played
        dealer.learn(done)
        tallies[done.place].merge(done.tally)
        played += done.tally.games
        progress(played / total)

    if jobs > 1:
        asyncio.run(_share_out(dealer, pool, collect))
    else:
        while batch := dealer.deal():
            collect(_play(batch))
    return tallies


class _Dealer:
    """Hands out batches that each take a moment, and smaller ones towards the end."""

    def __init__(self, orders: Sequence[Order], jobs: int) -> None:
        self.orders = list(orders)
        self.left = sum(len(order.numbers) for order in orders)
        self.sizes = [1] * len(orders)
        self.jobs = jobs

    def deal(self) -> _Batch | None:
        for place, (trial, numbers) in enumerate(self.orders):
            if numbers:
                size = max(1, min(self.sizes[place], len(numbers), self.left // (2 * self.jobs)))
                self.orders[place] = Order(trial, numbers[size:])
                self.left -= size
                return _Batch(place, Order(trial, numbers[:size]))
        return None

    def learn(self, done: _Done) -> None:
        growth = min(4.0, _BATCH_SECONDS / max(done.seconds, 1e-6))
        self.sizes[done.place] = round(done.tally.games * growth)


def _play(batch: _Batch) -> _Done:
    started = monotonic()
    with redirect_stdout(sys.stderr):  # what someone's own bot prints must not spoil the report
        played = play_games(*batch.order)
    return _Done(batch.place, played.tally, monotonic() - started)


async def _share_out(dealer: _Dealer, pool: Pool, collect: Callable[[_Done], None]) -> None:
    async def keep_one_busy() -> None:
        while batch := dealer.deal():
            collect(await pool.run(partial(_play, batch)))

    try:
        await asyncio.gather(*(keep_one_busy() for _ in range(dealer.jobs)))
    except WorkerLost:
        raise BrickError(
            "A worker process ended without finishing its games. Try --jobs 1 to see why."
        ) from None


@contextmanager
def _pool_of(jobs: int) -> Iterator[Pool]:
    """One job is done in this process. Workers start now, while there is no thread to fork."""
    with closing(Pool()) as pool:
        try:
            for _ in range(jobs if jobs > 1 else 0):
                pool.add_worker()
        except WorkerLost as why:
            raise BrickError(
                f"{jobs} processes cannot be started: {why}. Use fewer --jobs."
            ) from None
        yield pool
