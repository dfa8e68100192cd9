"""`brick-tui` with no command: the menu."""

import argparse

from brick_tui.cli.options import add_display_flags


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_display_flags(parser)


def run(options: argparse.Namespace) -> int:
    return 0
