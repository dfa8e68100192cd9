"""`brick-tui resume`: go on with a saved game."""

import argparse
from collections.abc import Sequence
from contextlib import closing

from brick_tui.cli.options import add_display_flags
from brick_tui.core.errors import SetupError
from brick_tui.core.players import BOT_PREFIX, CUSTOM_BOT, Player
from brick_tui.core.text import count, quote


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
    from brick_tui.bots.custom import load_custom_bots
    from brick_tui.cli.seating import sit_down
    from brick_tui.storage.home import find_home
    from brick_tui.storage.saves import SaveFolder

    opened = SaveFolder(find_home()).open(options.save)
    with closing(opened.slot):
        bots = load_custom_bots(_bot_of_each_seat(opened.match.players, options.bot))
        return sit_down(opened, options, bots)


def _bot_of_each_seat(players: Sequence[Player], files: Sequence[str]) -> list[str]:
    seats = [seat for seat, player in enumerate(players) if player.bot == CUSTOM_BOT]
    if len(files) > len(seats):
        raise SetupError(
            f"This game has {count(len(seats), 'seat')} for a bot of your own, "
            f"but --bot is given {count(len(files), 'time')}."
        )
    given = [""] * len(players)
    for seat, file in zip(seats, files, strict=False):
        if not file.lower().endswith(".py"):
            raise SetupError(f"--bot takes a Python file, such as mybot.py, not {quote(file)}.")
        given[seat] = BOT_PREFIX + file.removeprefix(BOT_PREFIX)
    return given
