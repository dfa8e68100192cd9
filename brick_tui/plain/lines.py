"""From bytes, as they arrive, to lines of bounded length."""

import codecs
import io

from brick_tui.core.notation import MAX_MOVE_LENGTH

_KEPT = MAX_MOVE_LENGTH + 1  # enough to tell that a line is too long
_UTF16_MARKS = (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)


class LineBuffer:
    """Takes any line ending, and the byte-order marks that Windows puts before a file of moves."""

    def __init__(self, encoding: str = "utf-8") -> None:
        self._encoding = encoding
        self._decoder: io.IncrementalNewlineDecoder | None = None
        self._partial = ""

    def feed(self, data: bytes, final: bool = False) -> list[str]:
        if self._decoder is None:
            decoder = codecs.getincrementaldecoder(self._encoding_of(data))("replace")
            self._decoder = io.IncrementalNewlineDecoder(decoder, translate=True)
        text = self._partial + self._decoder.decode(data, final)
        *lines, self._partial = (line[:_KEPT] for line in text.split("\n"))
        return lines

    def finish(self) -> list[str]:
        """What was left at the end of input."""
        lines = self.feed(b"", final=True)
        last, self._partial = self._partial, ""
        return [*lines, last] if last else lines

    def _encoding_of(self, opening: bytes) -> str:
        if opening.startswith(_UTF16_MARKS):
            return "utf-16"
        return "utf-8-sig" if opening.startswith(codecs.BOM_UTF8) else self._encoding
