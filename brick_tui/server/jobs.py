"""Bots, hints and lab work, done by a few low-priority processes and shared out in turns."""

import asyncio
import logging
import os
import time
from collections.abc import Callable
from contextvars import Context
from operator import countOf
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from brick_tui.core.background import Runner
from brick_tui.core.pool import JobFailed, Pool, WorkerLost
from brick_tui.server.errors import Refused
from brick_tui.server.limits import Allowance, Allowances, Limits
from brick_tui.server.visit.session import STOPPING

T = TypeVar("T")

MAX_WAITING = 64
BOT_NICENESS = 10
LAB_NICENESS = 19

log = logging.getLogger(__name__)


class JobQueue:
    """Runs one job at a time for each owner, so that owners take turns however much they ask."""

    def __init__(
        self, size: int, niceness: int, job_seconds: float, budgets: Allowances | None = None
    ) -> None:
        self._pool = Pool(niceness, "spawn")  # a forked one would hold every visitor's socket
        self._job_seconds = job_seconds
        self._budgets = budgets
        self._places = asyncio.Semaphore(size)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._tasks: dict[asyncio.Task[Any], str] = {}
        self._closed = False

    async def run(self, owner: str, job: Callable[[], T]) -> T:
        if countOf(self._tasks.values(), owner) > MAX_WAITING:
            raise Refused("The server is still busy with your earlier work. Wait for that first.")
        begun = asyncio.Event()
        # The empty context keeps the work from holding on to its asker's app.
        task = asyncio.create_task(self._take_turn(owner, job, begun), context=Context())
        self._tasks[task] = owner
        task.add_done_callback(self._tasks.pop)
        task.add_done_callback(lambda _: task.cancelled() or task.exception())  # they may have left
        try:
            return await asyncio.shield(task)
        finally:
            if not begun.is_set():  # one that has begun keeps its turn though its asker leaves
                task.cancel()

    async def _take_turn(self, owner: str, job: Callable[[], T], begun: asyncio.Event) -> T:
        async with self._turns.setdefault(owner, asyncio.Lock()), self._places:
            begun.set()
            return await self._work(job, self._budgets[owner] if self._budgets else None)

    async def _work(self, job: Callable[[], T], budget: Allowance | None) -> T:
        if self._closed:
            raise Refused(STOPPING)
        if budget and budget.left <= 0:
            raise Refused("You have used your share of this server's lab. Try again later.")
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._job_seconds):
                return await self._pool.run(job)
        except TimeoutError:
            raise Refused("That took longer than this server allows.") from None
        except WorkerLost as problem:
            log.warning("A worker process failed: %s.", problem)
            raise Refused("The server could not finish that. Try again.") from None
        except JobFailed as fault:  # refused, so that another bot can stand in
            log.error("A job failed.\n%s", fault)
            raise Refused(
                "Something went wrong on the server, which could not finish that."
            ) from None
        finally:
            if budget:
                budget.spend(time.monotonic() - began)

    async def close(self) -> None:
        self._closed = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        self._pool.close()


class Workers:
    """Lab work has processes of its own, so that no table ever waits behind it."""

    def __init__(self, limits: Limits) -> None:
        os.environ["PYTHONSAFEPATH"] = "1"  # or a worker would import a random.py that lies about
        budgets = Allowances(limits.lab_seconds, 3600)
        self._bots = JobQueue(limits.bot_workers, BOT_NICENESS, limits.job_seconds)
        self._lab = JobQueue(limits.lab_workers, LAB_NICENESS, limits.job_seconds, budgets)

    def runner(self, owner: str) -> Runner:
        async def run(job: Callable[[], T], /, *, slow: bool = False) -> T:
            return await (self._lab if slow else self._bots).run(owner, job)

        return run

    async def close(self) -> None:
        await asyncio.gather(self._bots.close(), self._lab.close())
