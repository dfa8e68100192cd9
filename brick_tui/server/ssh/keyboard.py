"""From the bytes that a terminal sends, to Textual's events."""

import codecs
from collections.abc import Callable, Iterable
from itertools import pairwise

from textual import events
from textual._xterm_parser import BRACKETED_PASTE_END, XTermParser
from textual.message import Message

MAX_PASTE = 8192
_WANTED = (events.Key, events.MouseEvent, events.Paste)


class Keyboard:
    def __init__(self) -> None:
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
        self._parser = XTermParser()
        self._unanswered = 0  # characters since the last event: an unfinished paste
        self._skipped = ""

    def feed(self, data: bytes) -> list[Message]:
        text = self._decoder.decode(data)
        if self._unanswered > MAX_PASTE:
            seen = self._skipped + text
            self._skipped = seen[-len(BRACKETED_PASTE_END) :]
            text = "".join(seen.partition(BRACKETED_PASTE_END)[1:])
        self._unanswered += len(text)
        return self._parse(lambda: self._parser.feed(text)) if text else []

    def pause(self) -> list[Message]:
        """Nothing more has come, so a lone escape was the Escape key."""
        return self._parse(self._parser.tick)

    def close(self) -> None:
        # Textual's cache would keep the parser, and through its last key the whole app.
        XTermParser._parse_extended_key.cache_clear()

    def _parse(self, parse: Callable[[], Iterable[Message]]) -> list[Message]:
        try:
            parsed = list(parse())
        except (ValueError, ArithmeticError, LookupError):  # such as a key code past Unicode's end
            self._parser, self._unanswered = XTermParser(), 0
            return []
        if parsed:
            self._unanswered, self._skipped = 0, ""
        # Anything else is a report that nobody asked for, such as a size past the limit.
        wanted = [message for message in parsed if isinstance(message, _WANTED)]
        return [
            message
            for message, following in pairwise([*wanted, None])
            if message and not type(message) is type(following) is events.MouseMove
        ]
