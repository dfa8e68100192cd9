"""Slow work, such as a bot's thinking, done away from the event loop."""

import asyncio
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

T = TypeVar("T")


class Runner(Protocol):
    """Runs a job elsewhere. A server uses other processes, so a job must pickle.

    `slow` marks work that no table should wait behind, such as the lab's.
    """

    def __call__(self, job: Callable[[], T], /, *, slow: bool = False) -> Awaitable[T]: ...


def in_thread(job: Callable[[], T], /, *, slow: bool = False) -> Awaitable[T]:
    future: Future[T] = Future()

    def work() -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(job())
            except Exception as error:
                future.set_exception(error)

    # A daemon, unlike a pool's thread, cannot hold up the process when it is told to end.
    threading.Thread(target=work, daemon=True).start()
    return asyncio.wrap_future(future)
