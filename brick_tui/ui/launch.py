"""Running the app in this process's own terminal."""

import asyncio
import os
import signal
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from textual.driver import Driver

from brick_tui.storage.home import find_home
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.terminal.abilities import Terminal, colours_of, takes_utf8

if TYPE_CHECKING:
    from brick_tui.core.game import Strategy
    from brick_tui.core.rules import Rules
    from brick_tui.match import Match
    from brick_tui.table.autosave import Slot


def run(ascii_only: bool, start: Callable[[BrickApp], object] | None = None) -> int:
    terminal = Terminal(colours_of(os.environ), takes_utf8() and not ascii_only)
    driver: type[Driver] | None = None
    if sys.platform != "win32":
        from brick_tui.ui.terminal.local_driver import LocalDriver

        driver = LocalDriver
    app = BrickApp(Environment(find_home(), terminal), start, driver)
    asyncio.run(_run(app))
    return app.return_code or 0


async def _run(app: BrickApp) -> None:
    if sys.platform != "win32":
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            asyncio.get_running_loop().add_signal_handler(ending, app.exit)
    try:
        await app.run_async()
    finally:
        await app.close_pages()


def menu(ascii_only: bool) -> int:
    return run(ascii_only)


def set_up(
    rules: "Rules",
    ascii_only: bool,
    *,
    players: Sequence[str] = (),
    seed: int | None = None,
    first: int = 0,
    clockwise: bool = True,
    manual_dice: bool = False,
) -> int:
    from brick_tui.ui.screens.setup import Plan, SetupScreen

    plan = Plan(rules, list(players), seed, first, clockwise, manual_dice)
    return run(ascii_only, lambda app: app.open_page(SetupScreen(plan)))


def play(
    match: "Match",
    slot: "Slot",
    ascii_only: bool,
    *,
    custom_bots: "Mapping[int, Strategy] | None" = None,
    notices: Sequence[str] = (),
) -> int:
    return run(ascii_only, lambda app: app.play(match, slot, custom_bots, notices))


def replay(match: "Match", ascii_only: bool) -> int:
    return run(ascii_only, lambda app: app.replay(match))
