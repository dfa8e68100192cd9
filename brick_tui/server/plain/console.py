"""A session as lines of text."""

import codecs
import re
from collections import deque

from brick_tui.core.notation import MAX_MOVE_LENGTH
from brick_tui.plain.lines import LineBuffer
from brick_tui.server.visit.session import Session

ERASE, KILL, END = "\x7f\b", "\x15", "\x04"
_KEY_CODES = re.compile(r"\x1b(\[[\d;]*|O).")


class LineEditor:
    """A client with a terminal sends each key as it is pressed, and shows only what comes back."""

    def __init__(self, session: Session) -> None:
        self.ended = False
        self._session = session
        self._decoder = codecs.getincrementaldecoder("utf-8")(errors="ignore")
        self._line = ""
        self._last = ""

    def feed(self, data: bytes) -> list[str]:
        lines, echo = [], []
        for key in _KEY_CODES.sub("", self._decoder.decode(data)):
            if key == "\r" or (key == "\n" and self._last != "\r"):
                lines.append(self._line)
                self._line = ""
                echo.append("\r\n")
            elif key in ERASE + KILL:
                kept = self._line[:-1] if key in ERASE else ""
                echo.append("\b \b" * (len(self._line) - len(kept)))
                self._line = kept
            elif key == END and not self._line:
                self.ended = True
                break
            elif key.isprintable() and len(self._line) <= MAX_MOVE_LENGTH:
                self._line += key
                echo.append(key if key.isascii() or self._session.takes_utf8 else "?")
            self._last = key
        if self._session.wants_echo:
            self._session.write("".join(echo))
        return lines

    def finish(self) -> list[str]:
        return [self._line] if self._line else []


class SessionConsole:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._source = LineEditor(session) if session.has_terminal else LineBuffer()
        self._lines: deque[str] = deque()
        self._ended = False

    async def read_line(self) -> str | None:
        """Safe to cancel: no line is lost."""
        while not self._lines and not self._ended:
            data = await self._session.read()
            self._lines += self._source.feed(data) if data else self._source.finish()
            self._ended = not data or (isinstance(self._source, LineEditor) and self._source.ended)
        if not self._lines:
            return None
        await self._session.pace()
        await self._session.flowing()
        return self._lines.popleft()

    def write_line(self, text: str) -> None:
        self._session.write_line(text)
