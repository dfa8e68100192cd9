"""`brick-tui resume`: go on with a saved game."""

import argparse
from collections.abc import Sequence
from typing import TYPE_CHECKING

from brick_tui.cli.options import add_display_flags
from brick_tui.cli.seating import sit_down
from brick_tui.core.errors import SetupError

if TYPE_CHECKING:
    from brick_tui.core.game import Strategy
    from brick_tui.match import Match


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "save", nargs="?", metavar="SAVE", help="a save's name or path; the latest game if left out"
    )
    parser.add_argument(
        "--bot",
        action="append",
        default=[],
        metavar="FILE.py",
        help="the code for a seat that your own bot played, once for each such seat",
    )
    add_display_flags(parser)


def run(options: argparse.Namespace) -> int:
    from brick_tui.storage.home import find_home
    from brick_tui.storage.saves import SaveFolder

    match, slot, notices = SaveFolder(find_home()).open(options.save)
    try:
        custom_bots = _custom_bots(match, options.bot)
    except BaseException:
        slot.close()
        raise
    return sit_down(match, slot, options, custom_bots, notices)


def _custom_bots(match: "Match", files: Sequence[str]) -> "dict[int, Strategy]":
    from brick_tui.bots.custom import load_custom_bots
    from brick_tui.core.players import BOT_PREFIX, CUSTOM_BOT
    from brick_tui.core.text import count, quote

    seats = [seat for seat, player in enumerate(match.players) if player.bot == CUSTOM_BOT]
    if len(files) > len(seats):
        raise SetupError(
            f"This game has {count(len(seats), 'seat')} for a bot of your own, "
            f"but --bot is given {count(len(files), 'time')}."
        )
    given = [""] * len(match.players)
    for seat, file in zip(seats, files, strict=False):
        if not file.lower().endswith(".py"):
            raise SetupError(f"--bot takes a Python file, such as mybot.py, not {quote(file)}.")
        given[seat] = BOT_PREFIX + file.removeprefix(BOT_PREFIX)
    return load_custom_bots(given)
