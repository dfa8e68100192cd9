"""`brick-tui replay`: step through a saved game, or print its story."""

import argparse

from brick_tui.cli.options import add_display_flags, wants_ascii, wants_plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", help="a save's name or path")
    add_display_flags(parser)


def run(options: argparse.Namespace) -> int:
    from brick_tui.storage.home import find_home
    from brick_tui.storage.saves import SaveFolder

    match, slot, notices = SaveFolder(find_home()).open(options.save)
    slot.close()
    if not wants_plain(options):
        from brick_tui.ui import launch

        return launch.replay(match, wants_ascii(options))
    from brick_tui.plain import pages
    from brick_tui.plain.console import to_ascii

    for line in (*notices, *pages.story(match)):
        print(to_ascii(line) if wants_ascii(options) else line)
    return 0
