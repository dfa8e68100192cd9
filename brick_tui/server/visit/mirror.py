"""What an app has drawn and what its visitor has been sent, so that only the difference travels.

Textual repaints whole widgets, and spells out both colours for each run of text. Here, frames that
the link had no time for simply overwrite each other.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import repeat
from typing import NamedTuple

from rich.cells import cell_len, split_graphemes

SHORT_GAP = 4  # to send this many cells again costs no more than to jump over them

_MOVE = re.compile(r"\x1b\[(\d+);(\d+)H")
_STYLE = re.compile(r"\x1b\[([\d;]*)m")
_COLOUR = re.compile(r"[34]8;5;\d+|[34]8;2;\d+;\d+;\d+|\d+")
# Whatever draws nothing: a title, the clipboard, a mode or the bell.
_SIGNAL = re.compile(r"\x1b\][^\x07\x1b]*(?:\x07|\x1b\\)|\x1b\[[0-?]*[ -/]*[@-ln-~]|\x07")


class Pen(NamedTuple):
    """Each part is in the terminal's own numbers."""

    effects: str = ""
    ink: str | None = "39"
    """None for a blank, whose ink and boldness do not show."""
    paper: str = "49"


Cell = tuple[Pen, str]
"""The second half of a wide character is empty."""
Row = list[Cell | None]


class Mirror:
    def __init__(self, size: tuple[int, int]) -> None:
        self._size = (0, 0)
        self._cursor = (0, 0)
        self.resize(size)

    def resize(self, size: tuple[int, int]) -> None:
        if size != self._size:
            self._size = width, height = size
            self._drawn: list[Row] = [[None] * width for _ in range(height)]
        self.forget()

    def forget(self) -> None:
        """The terminal may no longer show what it was sent."""
        self._sent: list[Row] = [[None] * len(row) for row in self._drawn]
        self._touched = set(range(len(self._drawn)))

    def draw(self, output: str) -> str:
        """Take in an app's output, and return the part of it that is not a picture."""
        before, *moves = _MOVE.split(output)
        signals = _read_strip(before)[1]
        width, height = self._size
        for row, column, strip in zip(moves[::3], moves[1::3], moves[2::3], strict=True):
            self._cursor = x, y = int(column) - 1, int(row) - 1
            cells, more = _read_strip(strip)
            signals += more
            if cells and y < height and x < width:
                _lay(cells, self._drawn[y], x)
                self._touched.add(y)
        return signals

    def changes(self) -> str:
        """What brings the terminal up to date."""
        output: list[str] = []
        pen = last = Pen()
        for y in sorted(self._touched):
            row, at = self._drawn[y], None
            for x in _to_send(row, self._sent[y]):
                if (cell := row[x]) is None or (at is None and not cell[1]):
                    continue
                if x != at:
                    output.append(f"\x1b[{y + 1};{x + 1}H" if at is None else f"\x1b[{x - at}C")
                if cell[0] is not last:
                    change, pen = _change_pen(pen, last := cell[0])
                    output.append(change)
                output.append(cell[1])
                at = x + 1 if len(cell[1]) < 2 else None  # joined emoji may be drawn apart
            self._sent[y] = row.copy()
        self._touched.clear()
        if not output:
            return ""
        x, y = self._cursor  # an input method shows its letters there
        return "".join(output) + f"\x1b[0m\x1b[{y + 1};{x + 1}H"


def _lay(cells: tuple[Cell, ...], row: Row, x: int) -> None:
    """As on a terminal, a wide character that loses one half loses the other."""
    width, end = len(row), x + len(cells)
    if (cut := row[x]) and not cut[1]:
        row[x - 1] = (cut[0], " ")
    if end < width and (cut := row[end]) and not cut[1]:
        row[end] = (cut[0], " ")
    row[x:end] = cells
    del row[width:]


def _to_send(row: Row, sent: Row) -> Iterator[int]:
    if row == sent:
        return
    # Terminals disagree on the width of a wide character, so columns after one cannot be trusted.
    if not all(cell[1] for cell in row + sent if cell):
        yield from range(len(row))
        return
    end = -SHORT_GAP - 1
    for x in [x for x, cell in enumerate(row) if cell != sent[x]]:
        yield from range(end if x - end <= SHORT_GAP else x, end := x + 1)


@lru_cache(maxsize=1024)
def _read_strip(strip: str) -> tuple[tuple[Cell, ...], str]:
    parts = ["", *_STYLE.split(_SIGNAL.sub("", strip).rstrip("\n"))]
    cells: list[Cell] = []
    for style, text in zip(parts[::2], parts[1::2], strict=True):
        if text:
            cells += zip(repeat(_read_pen(style, not text.strip(" "))), _columns(text))
    return tuple(cells), "".join(_SIGNAL.findall(strip))


@lru_cache(maxsize=1024)
def _columns(text: str) -> tuple[str, ...]:
    if all(cell_len(character) == 1 for character in set(text)):
        return tuple(text)
    spans, _ = split_graphemes(text)
    return tuple(
        "" if column else text[start:end] for start, end, width in spans for column in range(width)
    )


@lru_cache(maxsize=4096)
def _read_pen(style: str, blank: bool) -> Pen:
    effects, ink, paper = [], "39", "49"
    for code in _COLOUR.findall(style):
        number = int(code.partition(";")[0])
        if 30 <= number <= 39 or 90 <= number <= 97:
            ink = code
        elif 40 <= number <= 49 or 100 <= number <= 107:
            paper = code
        elif number:
            effects.append(code)
    if blank and effects in ([], ["1"]):
        return Pen("", None, paper)
    return Pen(";".join(effects), ink, paper)


@lru_cache(maxsize=4096)
def _change_pen(held: Pen, wanted: Pen) -> tuple[str, Pen]:
    """The shortest way to a pen that draws like the wanted one, and that pen."""
    if wanted.ink is None:
        wanted = Pen("1" if held.effects == "1" else "", held.ink, wanted.paper)
    codes = []
    if held.effects not in ("", wanted.effects):
        codes, held = ["0"], Pen()
    codes += [new for old, new in zip(held, wanted, strict=True) if new and new != old]
    return f"\x1b[{';'.join(codes)}m" if codes else "", wanted
