"""Running the app in this process's own terminal."""

import asyncio
import os
import signal
import sys
from functools import partial
from typing import Any

from textual.message import Message

from brick_tui.storage.home import find_home
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.terminal.abilities import takes_utf8, terminal_of

SWITCH_SECONDS = 0.0002


def run(ascii_only: bool, start: Message | None = None, **environment: Any) -> int:
    for name in ("COLUMNS", "LINES"):  # they would outrank the window's real size
        os.environ.pop(name, None)
    # A thread reads the keys, and would wait up to 5 ms for its turn.
    sys.setswitchinterval(SWITCH_SECONDS)
    terminal = terminal_of(os.environ, takes_utf8() and not ascii_only)
    driver: Any = None
    if sys.platform != "win32":
        from brick_tui.ui.terminal.local_driver import LocalDriver

        driver = partial(LocalDriver, unicode=terminal.unicode)
    app = BrickApp(Environment(find_home(), terminal, **environment), start, driver)
    problems = asyncio.run(_run(app))
    for problem in problems:
        print(f"brick-tui: NOT SAVED. {problem}", file=sys.stderr)
    return app.return_code or int(bool(problems))


async def _run(app: BrickApp) -> list[str]:
    if sys.platform != "win32":
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(ending, app.exit)
    try:
        await app.run_async()
    finally:
        if hosting := app.hosting:
            app.hosting = None
            app.lost.append(await hosting.close())
    return await app.unsaved()
