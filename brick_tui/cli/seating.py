"""Taking a match to the table that the flags ask for: full-screen or plain."""

import argparse
from collections.abc import Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING

from brick_tui.cli.menu import open_app
from brick_tui.cli.options import wants_ascii, wants_plain

if TYPE_CHECKING:
    from brick_tui.core.game import Strategy
    from brick_tui.match import Match
    from brick_tui.plain import Console
    from brick_tui.storage.saves import SaveSlot
    from brick_tui.table import Backlog


def sit_down(
    match: "Match",
    slot: "SaveSlot",
    options: argparse.Namespace,
    custom_bots: Mapping[int, "Strategy"],
    notices: Sequence[str] = (),
) -> int:
    ascii_only = wants_ascii(options)
    if not wants_plain(options):
        from brick_tui.bots.custom import without_keyboard
        from brick_tui.ui.screens.navigation import Play

        custom_bots = {seat: without_keyboard(bot) for seat, bot in custom_bots.items()}
        return open_app(ascii_only, Play(match, slot, custom_bots, notices))
    from brick_tui.plain import terminal
    from brick_tui.plain.adventure import play_saved
    from brick_tui.plain.game_loop import playing_in
    from brick_tui.storage.home import find_home
    from brick_tui.storage.saves import Opened

    async def program(console: "Console", /, *, backlog: "Backlog") -> None:
        home = find_home()
        play = partial(playing_in(home, console, backlog=backlog), custom_bots=custom_bots)
        await play_saved(home, Opened(match, slot, list(notices)), console, play)

    return terminal.run(program, ascii_only)
