"""`brick-tui replay`: step through a saved game, or print its story."""

import argparse
import sys

from brick_tui.cli.menu import open_app
from brick_tui.cli.options import add_display_flags, wants_ascii, wants_plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "save", nargs="?", metavar="SAVE", help="a save's name or path; the latest game if left out"
    )
    add_display_flags(parser)


def run(options: argparse.Namespace) -> int:
    from brick_tui.storage.home import find_home
    from brick_tui.storage.saves import SaveFolder

    match, notices = SaveFolder(find_home()).read(options.save)
    for notice in notices:
        print(f"brick-tui: {notice}", file=sys.stderr)
    if not wants_plain(options):
        from brick_tui.ui.screens.navigation import Replay

        return open_app(wants_ascii(options), Replay(match))
    from brick_tui.plain import pages
    from brick_tui.plain.console import to_ascii

    for line in pages.story(match):
        print(to_ascii(line) if wants_ascii(options) else line)
    return 0
