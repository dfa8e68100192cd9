"""Running the app in this process's own terminal."""

import asyncio
import os
import signal
import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from textual.driver import Driver
from textual.message import Message

from brick_tui.storage.home import find_home
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.screens import navigation
from brick_tui.ui.terminal.abilities import Terminal, colours_of, takes_utf8

if TYPE_CHECKING:
    from brick_tui.core.game import Strategy
    from brick_tui.core.rules import Rules
    from brick_tui.match import Match
    from brick_tui.table.autosave import Slot

SWITCH_SECONDS = 0.0002


def run(ascii_only: bool, start: Message | None = None) -> int:
    for name in ("COLUMNS", "LINES"):  # they would outrank the window's real size
        os.environ.pop(name, None)
    # Threads read the keys and write the frames, and would each wait up to 5 ms for their turn.
    sys.setswitchinterval(SWITCH_SECONDS)
    terminal = Terminal(colours_of(os.environ), takes_utf8() and not ascii_only)
    driver: type[Driver] | None = None
    if sys.platform != "win32":
        from brick_tui.ui.terminal.local_driver import LocalDriver

        driver = LocalDriver
    app = BrickApp(Environment(find_home(), terminal), start, driver)
    problems = asyncio.run(_run(app))
    for problem in problems:
        print(f"brick-tui: NOT SAVED. {problem}", file=sys.stderr)
    return app.return_code or int(bool(problems))


async def _run(app: BrickApp) -> list[str]:
    if sys.platform != "win32":
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(ending, app.exit)
    await app.run_async()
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
    return run(ascii_only, navigation.SetUp(rules, seed, first, clockwise, manual_dice, given))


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
