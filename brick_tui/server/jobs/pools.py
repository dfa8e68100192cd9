"""Bots, hints and lab work, done by a few low-priority processes and shared out in turns."""

import asyncio
import logging
import os
import pickle
import subprocess
import sys
import time
from asyncio.subprocess import PIPE, Process
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from contextvars import Context
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from brick_tui.core.background import Runner
from brick_tui.server.errors import Refused
from brick_tui.server.jobs import worker
from brick_tui.server.limits import Allowances, Limits

T = TypeVar("T")

MAX_WAITING = 64
BOT_NICENESS = 10
LAB_NICENESS = 19

log = logging.getLogger(__name__)


class Pool:
    """Runs one job at a time for each owner, so that owners take turns however much they ask."""

    def __init__(
        self, size: int, niceness: int, job_seconds: float, budgets: Allowances | None = None
    ) -> None:
        self._niceness = niceness
        self._job_seconds = job_seconds
        self._budgets = budgets
        self._places = asyncio.Semaphore(size)
        self._turns: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._waiting: Counter[str] = Counter()
        self._idle: list[Process] = []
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
            raise Refused("The server is stopping.")
        if self._budgets is not None and self._budgets[owner].left <= 0:
            raise Refused("You have used your share of this server's lab. Try again later.")
        request = worker.framed(job)
        began = time.monotonic()
        try:
            async with asyncio.timeout(self._job_seconds):
                answer = await self._ask(request)
        except TimeoutError:
            raise Refused("That took longer than this server allows.") from None
        except (OSError, EOFError) as problem:
            log.warning("A worker process failed: %r", problem)
            raise Refused("The server could not finish that. Try again.") from None
        finally:
            if self._budgets is not None:
                self._budgets[owner].spend(time.monotonic() - began)
        result: T
        result, error = pickle.loads(answer)
        if isinstance(error, str):  # so that another bot can stand in, and the table plays on
            log.error("A job failed.\n%s", error)
            raise Refused("Something went wrong on the server, which could not finish that.")
        if error is not None:
            raise error
        return result

    async def _ask(self, request: bytes) -> bytes:
        self._idle = [process for process in self._idle if process.returncode is None]
        process = self._idle.pop() if self._idle else await self._start()
        assert process.stdin and process.stdout
        try:
            process.stdin.write(request)
            header = await process.stdout.readexactly(worker.HEADER.size)
            answer = await process.stdout.readexactly(*worker.HEADER.unpack(header))
        except BaseException:
            await _stop(process)
            raise
        self._idle.append(process)
        return answer

    async def _start(self) -> Process:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", worker.__name__, str(self._niceness)),
            stdin=PIPE,
            stdout=PIPE,
            creationflags=getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0),  # for Windows
            env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
        )

    async def close(self) -> None:
        self._closed = True
        for task in self._running:
            task.cancel()
        await asyncio.gather(*self._running, return_exceptions=True)
        while self._idle:
            await _stop(self._idle.pop())


async def _stop(process: Process) -> None:
    with suppress(ProcessLookupError):
        process.kill()
    await process.communicate()


class Workers:
    """Lab work has processes of its own, so that no table ever waits behind it."""

    def __init__(self, limits: Limits) -> None:
        budgets = Allowances(limits.lab_seconds, 3600)
        self._bots = Pool(limits.bot_workers, BOT_NICENESS, limits.job_seconds)
        self._lab = Pool(limits.lab_workers, LAB_NICENESS, limits.job_seconds, budgets)

    def runner(self, owner: str) -> Runner:
        async def run(job: Callable[[], T], /, *, slow: bool = False) -> T:
            return await (self._lab if slow else self._bots).run(owner, job)

        return run

    async def close(self) -> None:
        await asyncio.gather(self._bots.close(), self._lab.close())
