"""Bots, hints and lab work, done by a few low-priority processes and shared out in turns."""

import asyncio
import logging
import os
import time
from collections import Counter
from collections.abc import Callable
from contextvars import Context
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from brick_tui.core.background import Runner
from brick_tui.core.pool import JobFailed, Pool, WorkerLost
from brick_tui.server.errors import Refused
from brick_tui.server.limits import Allowances, Limits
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
        self._waiting: Counter[str] = Counter()
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    async def run(self, owner: str, job: Callable[[], T]) -> T:
        if self._waiting[owner] >= MAX_WAITING:
            raise Refused("The server is still busy with your earlier work. Wait for that first.")
        turn = self._turns.setdefault(owner, asyncio.Lock())
        self._waiting[owner] += 1
        try:
            await turn.acquire()
            try:
                await self._places.acquire()
            except BaseException:
                turn.release()
                raise
        finally:
            self._waiting -= Counter([owner])

        def finished(task: asyncio.Task[Any]) -> None:
            self._running.discard(task)
            self._places.release()
            turn.release()
            if not task.cancelled():
                task.exception()  # whoever asked may have left

        # A job that has begun keeps its turn though its asker leaves. The empty context keeps a
        # new process from holding on to the asker's app.
        task = asyncio.create_task(self._work(owner, job), context=Context())
        self._running.add(task)
        task.add_done_callback(finished)
        return await asyncio.shield(task)

    async def _work(self, owner: str, job: Callable[[], T]) -> T:
        if self._closed:
            raise Refused(STOPPING)
        if self._budgets is not None and self._budgets[owner].left <= 0:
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
            if self._budgets is not None:
                self._budgets[owner].spend(time.monotonic() - began)

    async def close(self) -> None:
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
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
