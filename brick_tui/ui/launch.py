"""Running the app in this process's own terminal."""

import asyncio
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from textual.message import Message

from brick_tui.storage.home import find_home
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.screens import navigation
from brick_tui.ui.terminal.abilities import takes_utf8, terminal_of

if TYPE_CHECKING:
    from brick_tui.core.game import Strategy
    from brick_tui.core.rules import Rules
    from brick_tui.match import Match
    from brick_tui.table.autosave import Slot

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


def menu(ascii_only: bool) -> int:
    return run(ascii_only)


def set_up(
    rules: "Rules",
    ascii_only: bool,
    *,
    seed: int | None = None,
    first: int | None = None,
    clockwise: bool | None = None,
    manual_dice: bool | None = None,
    given: Sequence[str] = (),
) -> int:
    start = navigation.SetUp(rules, seed, first, clockwise, manual_dice, given)
    return run(ascii_only, start)


def play(
    match: "Match",
    slot: "Slot",
    ascii_only: bool,
    *,
    custom_bots: "Mapping[int, Strategy] | None" = None,
    notices: Sequence[str] = (),
) -> int:
    return run(ascii_only, navigation.Play(match, slot, custom_bots, notices))


def replay(match: "Match", ascii_only: bool) -> int:
    return run(ascii_only, navigation.Replay(match))
