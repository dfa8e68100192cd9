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
from typing import NamedTuple

from brick_tui.core.errors import BrickError
from brick_tui.lab.tally import Tally
from brick_tui.lab.trial import Trial, play_games

_BATCH_SECONDS = 0.1


class _Batch(NamedTuple):
    trial: int
    numbers: range


class _Done(NamedTuple):
    batch: _Batch
    tally: Tally
    seconds: float


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run_trials(
    trials: Sequence[Trial], jobs: int, progress: Callable[[float], None] = lambda done: None
) -> list[Tally]:
    """A tally for each trial, which is the same for any number of jobs."""
    total = sum(trial.size for trial in trials)
    jobs = min(jobs, total)
    dealer = _Dealer(trials, jobs)
    tallies = [Tally() for _ in trials]
    played = 0

    def collect(done: _Done) -> None:
        nonlocal played
        dealer.learn(done)
        tallies[done.batch.trial].merge(done.tally)
        played += len(done.batch.numbers)
        progress(played / total)

    if jobs == 1:
        while batch := dealer.deal():
            collect(_play(trials, batch))
    else:
        with _workers(trials, jobs) as pipes:
            _share_out(dealer, pipes, collect)
    return tallies


class _Dealer:
    """Hands out batches that each take a moment, and smaller ones towards the end."""

    def __init__(self, trials: Sequence[Trial], jobs: int) -> None:
        self.left = [range(trial.size) for trial in trials]
        self.sizes = [1] * len(trials)
        self.jobs = jobs

    def deal(self) -> _Batch | None:
        for trial, left in enumerate(self.left):
            if left:
                size = max(1, min(self.sizes[trial], len(left) // (2 * self.jobs)))
                self.left[trial] = left[size:]
                return _Batch(trial, left[:size])
        return None

    def learn(self, done: _Done) -> None:
        growth = min(4.0, _BATCH_SECONDS / max(done.seconds, 1e-6))
        self.sizes[done.batch.trial] = round(len(done.batch.numbers) * growth)


def _play(trials: Sequence[Trial], batch: _Batch) -> _Done:
    started = monotonic()
    with redirect_stdout(sys.stderr):  # what someone's own bot prints must not spoil the report
        played = play_games(trials[batch.trial], batch.numbers)
    return _Done(batch, played.tally, monotonic() - started)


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
def _workers(trials: Sequence[Trial], jobs: int) -> Iterator[list[Connection]]:
    processes, pipes = [], []
    try:
        with _interrupts_held():
            for _ in range(jobs):
                try:
                    ours, theirs = multiprocessing.Pipe()
                    process = multiprocessing.Process(target=_work, args=(trials, theirs))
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


def _work(trials: Sequence[Trial], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            batch = pipe.recv()
            try:
                pipe.send(_play(trials, batch))
            except BrickError as error:
                pipe.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
