"""Playing trials on every core.

The standard pools cannot stop a busy worker quietly, and leave workers behind when their parent
is killed, so this one is built on plain processes and pipes.
"""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout, suppress
from multiprocessing.connection import Connection, wait
from time import monotonic
from typing import NamedTuple, TypeVar

from brick_tui.core.errors import BrickError
from brick_tui.lab.study import Order, Study
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import Trial, play_games
from brick_tui.lab.work import Job, Progress, Steps

MAX_WINDOWS_JOBS = 60  # Windows waits on at most 63 handles at once, and Python needs a few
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


def usable_jobs(jobs: int) -> int:
    return min(jobs, MAX_WINDOWS_JOBS) if sys.platform == "win32" else jobs


def run_trials(
    trials: Sequence[Trial], jobs: int, progress: Progress = lambda done: None
) -> list[Tally]:
    """A tally for each trial, which is the same for any number of jobs."""
    with _workers(min(jobs, sum(trial.games for trial in trials))) as pipes:
        return _play_orders([Order(trial, range(trial.games)) for trial in trials], pipes, progress)


def run_study(study: Study[T], jobs: int, progress: Progress = lambda done: None) -> T:
    """Its outcome, which is the same for any number of jobs."""
    with _workers(jobs) as pipes:
        for stage in (steps := Steps(study)):
            if isinstance(stage, Job):
                steps.answer = stage.run()
            else:
                steps.answer = _play_orders(stage.orders, pipes, stage.scaled(progress))
        return steps.outcome


def _play_orders(
    orders: Sequence[Order], pipes: list[Connection], progress: Progress
) -> list[Tally]:
    total = sum(len(order.numbers) for order in orders)
    dealer = _Dealer(orders, max(1, len(pipes)))
    tallies = [Tally() for _ in orders]
    played = 0

    def collect(done: _Done) -> None:
        nonlocal played
        dealer.learn(done)
        tallies[done.place].merge(done.tally)
        played += done.tally.games
        progress(played / total)

    if pipes:
        _share_out(dealer, pipes, collect)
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


def _share_out(dealer: _Dealer, pipes: list[Connection], collect: Callable[[_Done], None]) -> None:
    idle, busy = list(pipes), []
    while True:
        try:
            while idle and (batch := dealer.deal()):
                busy.append(idle.pop())
                busy[-1].send(batch)
            if not busy:
                return
            ready = wait(busy)
            idle += [pipe for pipe in busy if pipe in ready]
            busy = [pipe for pipe in busy if pipe not in ready]
            answers = [pipe.recv() for pipe in idle if pipe in ready]
        except (EOFError, OSError):
            raise BrickError(
                "A worker process ended without finishing its games. Try --jobs 1 to see why."
            ) from None
        for answer in answers:
            if isinstance(answer, BrickError):
                raise answer
            collect(answer)


@contextmanager
def _workers(jobs: int) -> Iterator[list[Connection]]:
    """No pipes for one job, which is done in this process."""
    processes, pipes = [], []
    try:
        with _interrupts_held():
            for _ in range(usable_jobs(jobs) if jobs > 1 else 0):
                try:
                    ours, theirs = multiprocessing.Pipe()
                    process = multiprocessing.Process(target=_work, args=(theirs,))
                    process.start()
                except OSError as error:
                    raise BrickError(
                        f"{jobs} processes cannot be started: {error.strerror}. Use fewer --jobs."
                    ) from None
                theirs.close()
                processes.append(process)
                pipes.append(ours)
        yield pipes
    finally:
        with _interrupts_held():
            for process in processes:
                process.kill()
            for process in processes:
                process.join()


@contextmanager
def _interrupts_held() -> Iterator[None]:
    """Put off Ctrl+C, here and in a new worker that has yet to start ignoring it."""
    if sys.platform == "win32":
        yield
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _work(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            batch = pipe.recv()
            try:
                pipe.send(_play(batch))
            except BrickError as error:
                pipe.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
