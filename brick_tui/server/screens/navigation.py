"""The places that only a visitor's app has."""

from dataclasses import dataclass

from textual.message import Message

from brick_tui.server.lobby.attendance import Attendance


class OpenTable(Message):
    """Choose the rules and seats of a new shared table."""


class ShowGuestCode(Message):
    pass


@dataclass
class Attend(Message):
    """Show a table that the visitor has arrived at: its waiting room, or its game."""

    attendance: Attendance
