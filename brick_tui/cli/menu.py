"""`brick-tui` with no command: the menu."""

import argparse
from functools import partial

from brick_tui.cli.options import add_display_flags, wants_ascii, wants_plain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_display_flags(parser)


def run(options: argparse.Namespace) -> int:
    if not wants_plain(options):
        from brick_tui.ui import launch

        return launch.menu(wants_ascii(options))
    from brick_tui.plain import menu, terminal
    from brick_tui.storage.home import find_home

    return terminal.run(partial(menu, find_home()), wants_ascii(options))
