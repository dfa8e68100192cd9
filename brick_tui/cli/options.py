"""Flags that several commands share."""

import argparse
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from brick_tui.core.rules import Rules

RULESET_HELP = "a ruleset's name, or the path of its file"


def add_display_flags(parser: argparse.ArgumentParser) -> None:
    # With no default, a flag given before the command is not reset by the command's own parser.
    for flag, summary in (
        ("--ascii", "draw with ASCII characters only"),
        ("--plain", "play in lines of text, for screen readers and pipes"),
    ):
        parser.add_argument(flag, action="store_true", default=argparse.SUPPRESS, help=summary)


def wants_ascii(options: argparse.Namespace) -> bool:
    return "ascii" in options


def wants_plain(options: argparse.Namespace) -> bool:
    has_terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    return "plain" in options or os.environ.get("TERM") == "dumb" or not has_terminal


def add_set_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="change one setting, such as setup.blocks=12",
    )


def chosen_rules(name: str, options: argparse.Namespace) -> "Rules":
    """The named ruleset, with the `--set` flags applied."""
    from brick_tui.rulesets import Rulesets, read_settings
    from brick_tui.storage.home import find_home

    return Rulesets(find_home()).load(name, read_settings(options.set))
