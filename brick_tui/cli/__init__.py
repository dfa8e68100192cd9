"""The `brick-tui` command. Each subcommand is a module with `add_arguments` and `run`."""

import argparse
import errno
import gc
import io
import os
import re
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module

from brick_tui.cli import menu
from brick_tui.core.errors import BrickError

COMMANDS = {
    "play": "start a game",
    "resume": "go on with the latest game, or another",
    "adventure": "list, play, check and send adventures",
    "replay": "step through a saved game",
    "review": "show a game's turning points and luck",
    "saves": "list saved games",
    "rules": "list, show, check, start, send and print rulesets",
    "simulate": "have bots play a ruleset many times",
    "compare": "say what one ruleset changes from another",
    "sweep": "try several values of one setting",
    "tune": "find the smallest change that meets your goals",
    "serve": "host games for SSH clients and browsers",
    "paths": "show where saves, rulesets and settings live",
    "completion": "print the script that gives your shell Tab completion",
}
INTERRUPTED = 130
YOUNG_OBJECTS = 250_000


def build_parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="brick-tui",
        description="Creep & Grief and Warriors of Brick. With no command, opens the menu.",
    )
    asks_version = any(word.startswith("--v") for word in arguments)  # it is slow to look up
    version = _version() if asks_version else ""
    parser.add_argument("--version", action="version", version=f"%(prog)s {version}")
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


def _version() -> str:
    from importlib import metadata

    with suppress(metadata.PackageNotFoundError):
        return metadata.version("brick-tui")
    return "(not installed)"


def main(arguments: Sequence[str] | None = None) -> int:
    given = sys.argv[1:] if arguments is None else list(arguments)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # a name that the terminal cannot show is no error
    # Starting up makes many objects and no garbage, so frequent collections only slow it.
    gc.set_threshold(YOUNG_OBJECTS)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # it would search every package
    try:
        if "_ARGCOMPLETE" in os.environ:  # the shell asks what could come next
            from brick_tui.cli.completion import complete

            complete(build_parser(re.findall(r"[a-z]+", os.environ.get("COMP_LINE", ""))))
        options = build_parser(given).parse_args(given)
        status: int = options.run(options)
        sys.stdout.flush()
    except BrickError as error:
        print(f"brick-tui: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        reader_left = isinstance(error, BrokenPipeError) or _is_closed_pipe_on_windows(error)
        if not reader_left and error.errno != errno.ENOSPC:
            raise
        # Python would complain at exit if stdout stayed broken.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not reader_left:
            print("brick-tui: The disk is full, so the output is cut short.", file=sys.stderr)
        return 0 if reader_left else 1
    return status


def _is_closed_pipe_on_windows(error: OSError) -> bool:
    return os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
