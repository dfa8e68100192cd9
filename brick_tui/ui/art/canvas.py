"""A grid of cells that a picture is drawn on, with the places where the mouse does something.

Its text stays text: no markup is read, and control codes are dropped.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import compress, count, pairwise
from operator import ne, or_
from typing import Literal, NamedTuple

from rich.segment import Segment

from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import cells, fit, width_of, wrap
from brick_tui.ui.art.palette import Pen, Skin, style_of

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]

_TOP_HALF = "▀"


class Zone(NamedTuple):
    area: Rect
    click: Action | None = None
    hover: Action | None = None
    drag: Action | None = None
    scroll: Callable[[int], object] | None = None
    tip: str = ""


class Canvas:
    def __init__(self, width: int, height: int, skin: Skin, paper: str = "ground") -> None:
        self.area = Rect(0, 0, width, height)
        self.skin = skin
        self.chars = [[" "] * width for _ in range(height)]
        self.pens: list[list[Pen]] = [[("text", paper, False)] * width for _ in range(height)]
        self.zones: list[Zone] = []

    def _set(self, x: int, y: int, chars: Sequence[str], pens: Sequence[Pen]) -> None:
        if not 0 <= y < self.area.height:
            return
        row, end = self.chars[y], x + len(chars)
        if x < 0 or end > len(row):
            visible = slice(max(0, -x), max(0, len(row) - x))
            cut_in_half = visible.stop < len(chars) and not chars[visible.stop]
            chars, pens, x = list(chars[visible]), pens[visible], max(0, x)
            end = x + len(chars)
            if chars:
                chars[0] = chars[0] or " "
                chars[-1] = " " if cut_in_half else chars[-1]
        if not chars:
            return
        # Covering one half of a wide character blanks the other half.
        if not row[x]:
            row[x - 1] = " "
        if end < len(row) and not row[end]:
            row[end] = " "
        row[x:end] = chars
        self.pens[y][x:end] = pens

    def paper_at(self, x: int, y: int) -> str:
        return self.pens[y][x][1] if self.area.contains(x, y) else "ground"

    def text(
        self, x: int, y: int, text: str, ink: str = "text", paper: str = "", bold: bool = False
    ) -> int:
        """Write from a cell, on the paper already there unless told. Returns the next column."""
        chars = cells(text, self.skin.unicode)
        self._set(x, y, chars, [(ink, paper or self.paper_at(x, y), bold)] * len(chars))
        return x + len(chars)

    def line(
        self,
        area: Rect,
        text: str,
        ink: str = "text",
        paper: str = "",
        bold: bool = False,
        align: Align = "left",
    ) -> int:
        """Write on the first row of `area`, cut short to fit. Returns the next column."""
        text = fit(text, area.width)
        spare = area.width - width_of(text)
        indent = 0 if align == "left" else spare if align == "right" else spare // 2
        return self.text(area.x + indent, area.y, text, ink, paper, bold)

    def paragraph(
        self, area: Rect, text: str, ink: str = "text", bold: bool = False, align: Align = "left"
    ) -> int:
        """Write wrapped text. Returns the number of rows used."""
        lines = list(wrap(text, area.width))
        if len(lines) > area.height > 0:
            lines[area.height - 1] += f" {lines[area.height]}"
        for index, line in enumerate(lines[: area.height]):
            self.line(area.row(index), line, ink, "", bold, align)
        return min(len(lines), area.height)

    def fill(self, area: Rect, paper: str, char: str = " ", ink: str = "text") -> None:
        chars = cells(char, self.skin.unicode) * area.width
        pens = [(ink, paper, False)] * area.width
        for y in range(area.y, area.bottom):
            self._set(area.x, y, chars, pens)

    def paste(self, x: int, y: int, other: "Canvas") -> None:
        for row, chars in enumerate(other.chars):
            self._set(x, y + row, chars, other.pens[row])

    def pixels(self, x: int, top: int, rows: Sequence[str], colours: Mapping[str, str]) -> None:
        """Draw a picture in half blocks, two pixels to a cell. Needs `skin.pixels`.

        `top` counts pixels. `colours` gives each letter's role; other letters are see-through.
        """
        width, height = self.area.width, self.area.height
        for pixel_y, row in enumerate(rows, top):
            y, lower = divmod(pixel_y, 2)
            if not 0 <= y < height:
                continue
            chars, pens = self.chars[y], self.pens[y]
            for at, letter in enumerate(row, x):
                if letter in colours and 0 <= at < width:
                    if chars[at] not in (_TOP_HALF, " "):
                        self._set(at, y, " ", [pens[at]])
                    ink, paper, _ = pens[at]
                    if not lower:
                        ink = colours[letter]
                    else:
                        ink, paper = ink if chars[at] == _TOP_HALF else paper, colours[letter]
                    chars[at] = " " if ink == paper else _TOP_HALF
                    pens[at] = (ink, paper, False)

    def letters(self, x: int, y: int, rows: Sequence[str], ink: str, bold: bool = False) -> None:
        """Draw a picture made of characters. Spaces at the start of a row are see-through."""
        for row_y, row in enumerate(rows, y):
            drawn = row.strip()
            self.text(x + len(row) - len(row.lstrip()), row_y, drawn, ink, "", bold)

    def zone(
        self,
        area: Rect,
        click: Action | None = None,
        hover: Action | None = None,
        drag: Action | None = None,
        scroll: Callable[[int], object] | None = None,
        tip: str = "",
    ) -> None:
        """Let the mouse act here. Where zones overlap, the one added last wins."""
        self.zones.append(Zone(area, click, hover, drag, scroll, tip))

    def zones_at(self, x: int, y: int) -> list[Zone]:
        return [zone for zone in reversed(self.zones) if zone.area.contains(x, y)]

    def segments(self, y: int) -> list[Segment]:
        chars, pens, skin = self.chars[y], self.pens[y], self.skin
        starts = [0, *compress(count(1), map(ne, pens, pens[1:])), len(pens)]
        return [
            _segment("".join(chars[start:end]), skin, pens[start])
            for start, end in pairwise(starts)
        ]

    def changes_from(self, old: "Canvas") -> list[Rect]:
        """In each row, the stretch that differs from a canvas of the same size."""
        changes = []
        for y, row in enumerate(zip(self.chars, self.pens, old.chars, old.pens, strict=True)):
            if row[:2] != row[2:]:
                differs = map(or_, map(ne, row[0], row[2]), map(ne, row[1], row[3]))
                columns = list(compress(count(), differs))
                # One more each way takes in the other half of a wide character.
                left, right = max(0, columns[0] - 1), min(self.area.width, columns[-1] + 2)
                changes.append(Rect(left, y, right - left, 1))
        return changes

    def __str__(self) -> str:
        return "\n".join("".join(row) for row in self.chars)


@lru_cache(maxsize=4096)
def _segment(text: str, skin: Skin, pen: Pen) -> Segment:
    return Segment(text, style_of(skin, pen))
