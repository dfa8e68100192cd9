"""`brick-tui` with no command: the menu."""

import argparse
from functools import partial
from pkgutil import resolve_name
from typing import TYPE_CHECKING

from brick_tui.cli.options import add_display_flags, wants_ascii, wants_plain

if TYPE_CHECKING:
    from textual.message import Message


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_display_flags(parser)


def run(options: argparse.Namespace) -> int:
    if not wants_plain(options):
        return open_app(wants_ascii(options))
    from brick_tui.plain import menu, terminal
    from brick_tui.storage.home import find_home

    return terminal.run(partial(menu, find_home()), wants_ascii(options))


def open_app(ascii_only: bool, start: "Message | None" = None) -> int:
    """The app cannot import the server, so it is handed the ways to invite friends."""
    from brick_tui.ui import launch

    return launch.run(
        ascii_only,
        start,
        invite=partial(_call_inviting, "invite"),
        share_stage=partial(_call_inviting, "share_stage"),
    )


def _call_inviting(function: str, *arguments: object) -> None:
    resolve_name(f"brick_tui.server.inviting:{function}")(*arguments)  # not for the first frame
