"""Worker processes, for the lab and for a server's bots.

The standard pools cannot stop one busy worker, and leave workers behind when their parent is
killed, so this one is built on plain processes and pipes.
"""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, suppress
from functools import partial
from multiprocessing.connection import Connection
from typing import Any, TypeVar

from brick_tui.core.background import in_thread
from brick_tui.core.errors import BrickError

T = TypeVar("T")
BELOW_NORMAL_PRIORITY = 0x4000


class JobFailed(Exception):
    """A fault in a job, with the traceback from its worker."""


class WorkerLost(Exception):
    """A worker ended without answering, or could not start."""


class Pool:
    """Has a worker for each job that runs at once, so its user decides how many that is."""

    def __init__(self, niceness: int = 0, start_method: str | None = None) -> None:
        self._niceness = niceness
        self._context: Any = multiprocessing.get_context(start_method)
        self._workers: dict[Connection, multiprocessing.Process] = {}
        self._idle: list[Connection] = []

    def add_worker(self) -> None:
        # A new process is handed the standard error, for which a Textual app has only a stand-in.
        with _interrupts_held(), redirect_stderr(sys.__stderr__):
            try:
                ours, theirs = self._context.Pipe()
                process = self._context.Process(target=_work, args=(theirs, self._niceness))
                process.start()
            except OSError as error:
                raise WorkerLost(error.strerror) from None
            theirs.close()
            self._workers[ours] = process
            self._idle.append(ours)

    async def run(self, job: Callable[[], T]) -> T:
        """A `BrickError` is raised as it is. To cancel the job is to kill its worker."""
        for dead in [pipe for pipe in self._idle if not self._workers[pipe].is_alive()]:
            self._stop(dead)
        if not self._idle:
            self.add_worker()
        pipe = self._idle.pop()
        try:
            result: T
            result, error = await in_thread(partial(_ask, pipe, job))
        except BaseException:
            self._stop(pipe)
            raise
        self._idle.append(pipe)
        if error is not None:
            raise error
        return result

    def close(self) -> None:
        with _interrupts_held():
            for pipe in list(self._workers):
                self._stop(pipe)

    def _stop(self, pipe: Connection) -> None:
        self._idle = [other for other in self._idle if other is not pipe]
        if process := self._workers.pop(pipe, None):
            process.kill()
            process.join()


def _ask(pipe: Connection, job: Callable[[], object]) -> Any:
    try:
        pipe.send(job)
        return pipe.recv()
    except (EOFError, OSError):
        raise WorkerLost("it ended before its job did") from None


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


def _work(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # its parent decides when to stop
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    elif niceness:
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), BELOW_NORMAL_PRIORITY)
    with suppress(EOFError, ConnectionError):
        while True:
            job = pipe.recv()
            try:
                pipe.send((job(), None))
            except BrickError as error:
                pipe.send((None, error))
            except Exception:
                pipe.send((None, JobFailed(traceback.format_exc())))


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
