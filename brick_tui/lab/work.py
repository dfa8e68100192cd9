"""Long work as a series of short jobs, which can be run here or by a server's shared pool."""

from collections.abc import Callable, Generator, Sequence
from functools import partial
from time import monotonic
from typing import Any, NamedTuple, TypeVar

from brick_tui.core.background import Runner

JOB_SECONDS = 0.25

T = TypeVar("T")
Item = TypeVar("Item")


class Job(NamedTuple):
    run: Callable[[], Any]
    """It pickles, and its result is sent back to the work that gave it."""
    done: float
    """How much of the work came before it."""


Work = Generator[Job, Any, T]


def finish(work: Work[T], progress: Callable[[float], None] = lambda done: None) -> T:
    result = None
    while True:
        try:
            job = work.send(result)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        progress(job.done)
        result = job.run()


async def finish_with(runner: Runner, work: Work[T], progress: Callable[[float], None]) -> T:
    """Cancelling this starts no further job."""
    result = None
    while True:
        try:
            job = work.send(result)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        progress(job.done)
        result = await runner(job.run)


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """The same work, as the stretch of some larger work between two fractions."""
    result = None
    while True:
        try:
            job = work.send(result)
        except StopIteration as stop:
            return stop.value  # type: ignore[no-any-return]
        result = yield Job(job.run, start + job.done * (end - start))


def each(function: Callable[[Item], T], items: Sequence[Item], most: int) -> Work[list[T]]:
    """The function of every item, with at most `most` items sent to one job."""
    results: list[T] = []
    while (done := len(results)) < len(items):
        results += yield Job(partial(_some, function, items[done : done + most]), done / len(items))
    return results


def _some(function: Callable[[Item], T], items: Sequence[Item]) -> list[T]:
    deadline = monotonic() + JOB_SECONDS
    results = []
    for item in items:
        results.append(function(item))
        if monotonic() > deadline:
            break
    return results
