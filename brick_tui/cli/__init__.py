"""The `brick-tui` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from brick_tui.cli import menu
from brick_tui.core.errors import BrickError

COMMANDS = {
    "play": "start a game",
    "resume": "go on with the latest game, or another",
    "replay": "step through a saved game",
    "review": "show a game's turning points and luck",
    "saves": "list saved games",
    "rules": "list, show, check and start rulesets",
    "simulate": "have bots play a ruleset many times",
    "compare": "say what one ruleset changes from another",
    "sweep": "try several values of one setting",
    "tune": "find the smallest change that meets your goals",
    "serve": "host games over SSH",
    "paths": "show where saves, rulesets and settings live",
}
INTERRUPTED = 130
YOUNG_OBJECTS = 50_000


def build_parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="brick-tui",
        description="Creep & Grief and Warriors of Brick. With no command, opens the menu.",
    )
    menu.add_arguments(parser)
    parser.set_defaults(run=menu.run)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary.capitalize()}.")
        if name in arguments:  # the others are not imported, which keeps the start quick
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    given = sys.argv[1:] if arguments is None else list(arguments)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal cannot show is no error
    # Starting up makes many objects and no garbage, so frequent collections only slow it.
    gc.set_threshold(YOUNG_OBJECTS)
    options = build_parser(given).parse_args(given)
    try:
        status: int = options.run(options)
        sys.stdout.flush()
    except BrickError as error:
        print(f"brick-tui: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has left. Python would complain at exit if stdout stayed broken.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    return status
