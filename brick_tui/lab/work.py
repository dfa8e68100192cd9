"""Long work as a series of short jobs, which can be run here or by a server's shared pool."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from time import monotonic
from typing import Any, Generic, NamedTuple, TypeVar

from brick_tui.core.background import Runner

JOB_SECONDS = 0.25

T = TypeVar("T")
Item = TypeVar("Item")
Progress = Callable[[float], None]
"""Is told the fraction that is done."""


class Job(NamedTuple):
    run: Callable[[], Any]
    """It pickles, and its result is sent back to the work that gave it."""
    done: float
    """How much of the work came before it."""


Work = Generator[Job, Any, T]


class Steps(Generic[Item, T]):
    """A generator as a loop over its jobs. Set `answer` to each job's result before the next."""

    outcome: T

    def __init__(self, work: Generator[Item, Any, T]) -> None:
        self.work = work
        self.answer: Any = None

    def __iter__(self) -> Iterator[Item]:
        try:
            while True:
                yield self.work.send(self.answer)
        except StopIteration as stop:
            self.outcome = stop.value


def finish(work: Work[T], progress: Progress = lambda done: None) -> T:
    for job in (steps := Steps(work)):
        progress(job.done)
        steps.answer = job.run()
    return steps.outcome


async def finish_with(runner: Runner, work: Work[T], progress: Progress = lambda done: None) -> T:
    """Cancelling this starts no further job."""
    for job in (steps := Steps(work)):
        progress(job.done)
        steps.answer = await runner(job.run, slow=True)
    return steps.outcome


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """The same work, as the stretch of some larger work between two fractions."""
    for job in (steps := Steps(work)):
        steps.answer = yield Job(job.run, start + job.done * (end - start))
    return steps.outcome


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
