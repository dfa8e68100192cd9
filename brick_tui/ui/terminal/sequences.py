"""Escape sequences that any driver for a terminal needs, and Textual's do not send."""

import re
from dataclasses import dataclass

from textual.message import Message

ASK_WIDTH = "\x1b[3;1H─\x1b[6n\r\x1b[K"
"""Writes a character of ambiguous width on the third row, and asks where the cursor is then.

An answer from the first row would look like F3 with Shift.
"""
WIDTH_ANSWER = re.compile(r"\x1b\[3;(\d+)R")

WIPE = "\x1b[0m\x1b[H\x1b[J"
"""For just before leaving the other screen, which mosh, GNU screen and the console do not have."""


@dataclass
class WidthMeasured(Message):
    """The terminal's answer to `ASK_WIDTH`."""

    cells: int
