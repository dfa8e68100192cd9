"""Taking a match to the table that the flags ask for: full-screen or plain."""

import argparse
from collections.abc import Mapping
from functools import partial

from brick_tui.bots.custom import without_keyboard
from brick_tui.cli.menu import open_app
from brick_tui.cli.options import wants_ascii, wants_plain
from brick_tui.core.game import Strategy
from brick_tui.storage.home import find_home
from brick_tui.storage.saves import Opened
from brick_tui.table import UnsavedTables


def sit_down(opened: Opened, options: argparse.Namespace, bots: Mapping[int, Strategy]) -> int:
    if not wants_plain(options):
        from brick_tui.ui.screens.navigation import Play

        match, slot, notices = opened
        bots = {seat: without_keyboard(bot) for seat, bot in bots.items()}
        return open_app(wants_ascii(options), Play(match, slot, bots, notices))
    from brick_tui.plain import Console, terminal
    from brick_tui.plain.adventure import play_saved
    from brick_tui.plain.game_loop import playing_in

    async def program(console: Console, /, *, unsaved_tables: UnsavedTables) -> None:
        home = find_home()
        play = partial(playing_in(home, console, unsaved_tables=unsaved_tables), custom_bots=bots)
        await play_saved(home, opened, console, play)

    return terminal.run(program, wants_ascii(options))
