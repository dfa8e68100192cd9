"""From the bytes that a terminal sends, to Textual's events.

Textual's parser types out any sequence that it does not know, and waits for ever for the end of a
paste. So the bytes are cut into sequences here, and it is only asked what each one means.
"""

import codecs
import re
from itertools import pairwise
from time import monotonic

from textual import events
from textual.message import Message
from textual.messages import TerminalSupportsSynchronizedOutput

from brick_tui.ui.terminal.sequences import WIDTH_ANSWER, WidthMeasured
from brick_tui.ui.textual_private import SequenceReader

ESCAPE_SECONDS = 0.05
"""The silence after which a lone Esc was the key. Call `pause` then."""
PASTE_SECONDS = 2.0
MAX_PASTE = 257 * 1024  # more than the largest ruleset, so that one cut short is refused
MAX_SEQUENCE = 256

_ESC, _INTERRUPT = b"\x1b", b"\x03"
_PASTE_START, _PASTE_END = b"\x1b[200~", b"\x1b[201~"
_SEQUENCE = re.compile(
    rb"\x1b(?:\[M[ -\xff\0]{3}|\[\[[A-E]|\[(?![M\[])[0-?]*[ -/]*[@-~]|O\d*[@-~]"
    rb"|[\]P_][ -~]*(?:\x07|\x1b\\))"
)
_UNFINISHED = re.compile(rb"\x1b(?:\[M[ -\xff\0]{0,2}|\[\[|\[[0-?]*[ -/]*|O\d*|[\]P_][ -~]*\x1b?)?")
_WORD_KEYS = (b"\x1bb", b"\x1bf", b"\x1b\x7f")  # what Alt with an arrow or Backspace sends
_SYNCHRONISES = re.compile(r"\x1b\[\?2026;[12]\$y")


class Keyboard:
    def __init__(self, encoding: str = "utf-8") -> None:
        self._encoding = encoding
        self._decode = codecs.getincrementaldecoder(encoding)("ignore").decode
        self._parser = SequenceReader()
        self._unread = b""
        self._paste: bytes | None = None
        self._last_heard = 0.0
        self._held_button = 0

    def feed(self, data: bytes) -> list[Message]:
        if self._paste is not None and monotonic() - self._last_heard > PASTE_SECONDS:
            self._paste, self._unread = None, b""
        self._last_heard = monotonic()
        if data in _WORD_KEYS and self._paste is None and not self._unread:
            return self._keys(data.decode())
        self._unread += data
        return self._read(patient=True)

    def pause(self) -> list[Message]:
        """Nothing more has come, so a sequence that has begun will not be finished."""
        return self._read(patient=False) if self._paste is None else []

    def _read(self, patient: bool) -> list[Message]:
        messages: list[Message] = []
        while self._unread:
            before = self._unread
            messages += self._next(patient) if self._paste is None else self._pasted()
            if self._unread == before:
                break
        return [
            message
            for message, following in pairwise([*messages, None])
            if message and not type(message) is type(following) is events.MouseMove
        ]

    def _next(self, patient: bool) -> list[Message]:
        unread = self._unread
        if not unread.startswith(_ESC):
            text, escape, rest = unread.partition(_ESC)
            self._unread = escape + rest
            return [key for character in self._decode(text) for key in self._keys(character)]
        if found := _SEQUENCE.match(unread):
            self._unread = unread[found.end() :]
            return self._meaning(found[0])
        if _UNFINISHED.fullmatch(unread):
            if patient and len(unread) < MAX_SEQUENCE:
                return []
            if len(unread) > 2:  # a report that was cut short
                self._unread = b""
                return []
        self._unread = unread[1:]
        return [events.Key("escape", "\x1b")]

    def _pasted(self) -> list[Message]:
        assert self._paste is not None
        text, end, rest = self._unread.partition(_PASTE_END)
        if end:
            pasted = (self._paste + text)[:MAX_PASTE].decode(self._encoding, "ignore")
            self._paste, self._unread = None, rest
            return [events.Paste(pasted)]
        if _INTERRUPT in text:
            self._paste, self._unread = None, b""
            return self._keys(_INTERRUPT.decode())
        kept = len(_PASTE_END) - 1  # the end may come in two pieces
        self._paste, self._unread = (self._paste + text[:-kept])[:MAX_PASTE], text[-kept:]
        return []

    def _meaning(self, sequence: bytes) -> list[Message]:
        if len(sequence) > MAX_SEQUENCE:
            return []
        if sequence == _PASTE_START:
            self._paste = b""
            return []
        text = self._modern(sequence[3:]) if sequence.startswith(b"\x1b[M") else sequence.decode()
        if _SYNCHRONISES.fullmatch(text):
            return [TerminalSupportsSynchronizedOutput()]
        if column := WIDTH_ANSWER.fullmatch(text):
            return [WidthMeasured(int(column[1]) - 1)]
        mouse = self._parser.parse_mouse_code(text)
        return [mouse] if mouse else self._keys(text)

    def _modern(self, report: bytes) -> str:
        """An X10 mouse report in today's form, which says which button was let go."""
        buttons, x, y = (byte - 32 for byte in report)
        if buttons & 99 == 3:
            return f"\x1b[<{self._held_button};{x};{y}m"
        if not buttons & 96:
            self._held_button = buttons
        return f"\x1b[<{buttons};{x};{y}M"

    def _keys(self, sequence: str) -> list[Message]:
        return [key for key in self._parser.keys(sequence) if key.key != "<ignore>"]
