"""The server as a process: what it needs of the system, and the signals that stop it."""

import asyncio
import logging
import os
import signal
import sys
from collections.abc import Callable
from pathlib import Path

from brick_tui.rulesets.library import bundled
from brick_tui.rulesets.stock import is_stock
from brick_tui.server.access import Access
from brick_tui.server.journal import journal
from brick_tui.server.limits import Limits
from brick_tui.server.screens import load_screens
from brick_tui.server.server import Server
from brick_tui.storage.home import Home

ENDINGS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")

log = logging.getLogger(__name__)


def serve(home: Home, access: Access, limits: Limits, ready: Callable[[Server], None]) -> None:
    """Run until told to stop. Raises `HostingError` if it stops with something unsaved."""

    async def run() -> None:
        signals = _hear_endings()
        async with Server(home, access, limits).running() as server:
            upkeep = asyncio.create_task(server.context.upkeep.run(server.visits))
            ready(server)
            by_hand = await signals.get() == signal.SIGINT and sys.stdin and sys.stdin.isatty()
            if by_hand and (problem := await server.flush()):
                log.warning(
                    "Not everything is saved, so the server runs on. %s "
                    "Put that right if you can, and press Ctrl+C again to stop.",
                    problem,
                )
                await signals.get()
        upkeep.cancel()

    _allow_many_files()
    _ensure_user_folder(home)
    load_screens()
    is_stock(bundled("creep"))  # which reads every bundled ruleset, while no table waits for that
    with journal():
        asyncio.run(run())


def _hear_endings() -> asyncio.Queue[int]:
    loop = asyncio.get_running_loop()
    heard: asyncio.Queue[int] = asyncio.Queue()
    for ending in (getattr(signal, name) for name in ENDINGS if hasattr(signal, name)):
        if sys.platform == "win32":
            signal.signal(ending, lambda got, _: loop.call_soon_threadsafe(heard.put_nowait, got))
        elif ending != signal.SIGHUP or signal.getsignal(ending) != signal.SIG_IGN:  # nohup
            loop.add_signal_handler(ending, heard.put_nowait, ending)
    return heard


def _ensure_user_folder(home: Home) -> None:
    """asyncssh expands "~" for files that it never reads here, and a service may have none."""
    try:
        Path.home()
    except RuntimeError:
        os.environ["USERPROFILE" if sys.platform == "win32" else "HOME"] = str(home.root)


def _allow_many_files() -> None:
    """Each connection and each game in play holds one open, and macOS starts with 256."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 8192 if most == resource.RLIM_INFINITY else min(most, 8192)
        if 0 <= usual < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))
