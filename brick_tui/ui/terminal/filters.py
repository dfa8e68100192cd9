"""Fitting all that an app draws to its own terminal, whatever others in the process can show."""

import unicodedata
from functools import cache, lru_cache
from math import dist

from rich.color import Color as RichColor
from rich.color import ColorType
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from brick_tui.ui.art.glyphs import cells
from brick_tui.ui.art.palette import Skin

_CONSOLE_LINES = str.maketrans("╭╮╰╯━┃╸╺▇", "┌┐└┘─│──█")
_CONSOLE_SIGNS = "─│┌┐└┘├┤┬┴┼█░▒←↑→↓«»·•×…±–—‘’“”"  # what Debian's fonts have in common
# How bright each of the console's sixteen colours is, as WCAG measures it.
_CONSOLE_LIGHT = (
    0, 0.085, 0.287, 0.15, 0.029, 0.114, 0.316, 0.402,
    0.091, 0.284, 0.741, 0.934, 0.156, 0.35, 0.807, 1,
)  # fmt: skip
_BLACK, _WHITE = 0, 15
_LEAST_CONTRAST = 3


class SkinFilter(LineFilter):
    """Leaves only palette colours, and printable characters that the terminal can show."""

    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self._skin = skin
        self._shows_any = skin.unicode and not (skin.console or skin.wide)

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        skin, shows_any = self._skin, self._shows_any
        return [
            Segment(
                text
                if text.isprintable() and (shows_any or text.isascii())
                else _showable(text, skin),
                style and _restyled(style, skin.colours, skin.console),
            )
            for text, style, _ in segments
        ]


@lru_cache(maxsize=1024)
def _showable(text: str, skin: Skin) -> str:
    def is_lacking(char: str) -> bool:
        if skin.wide:
            return unicodedata.east_asian_width(char) == "A"
        return skin.console and not (char.isascii() or char.isalpha() or char in _CONSOLE_SIGNS)

    shown = cells(text.translate(_CONSOLE_LINES) if skin.console else text, skin.unicode)
    return "".join(
        "".join(cells(cell, unicode=False)) if cell and is_lacking(cell[0]) else cell
        for cell in shown
    )


@cache
def filter_for(skin: Skin) -> SkinFilter:
    return SkinFilter(skin)


@lru_cache(maxsize=8192)
def _restyled(style: Style, colours: int, console: bool) -> Style:
    # A new style, since Rich keeps escape codes on the old one, which other apps share.
    ink, paper = style.color, style.bgcolor
    on_white = not colours and paper is not None and min(paper.get_truecolor()) > 200
    ink = _nearest(ink, colours) if ink and colours else None
    paper = _nearest(paper, colours) if paper and colours else None
    if console and colours == 16 and paper:
        ink, paper = _on_console(ink.number if ink else None, paper.number or 0)
    # Among the first eight colours bold may mean bright, which turns black to grey.
    is_dull = ink is not None and (ink.number or 0) < 8
    return Style(
        color=ink,
        bgcolor=paper,
        bold=style.bold and not is_dull,
        underline=style.underline,
        reverse=bool(style.reverse) != on_white or None,
        meta=style.meta or None,
    )


def _on_console(ink: int | None, paper: int) -> tuple[RichColor, RichColor]:
    """It has no bright backgrounds, so an ink may need changing to be read."""

    def contrast(ink: int) -> float:
        darker, lighter = sorted((_CONSOLE_LIGHT[ink], _CONSOLE_LIGHT[paper]))
        return (lighter + 0.05) / (darker + 0.05)

    paper %= 8
    if ink is None or contrast(ink) < _LEAST_CONTRAST:
        ink = max(_BLACK, _WHITE, key=contrast)
    return RichColor.from_ansi(ink), RichColor.from_ansi(paper)


@lru_cache(maxsize=1024)
def _nearest(colour: RichColor, colours: int) -> RichColor:
    """Rich's own choice turns dark greys navy."""
    if colour.type != ColorType.TRUECOLOR:
        return colour
    # People recolour the first sixteen, so those serve only where there are no others.
    offered = map(RichColor.from_ansi, range(16) if colours == 16 else range(16, 256))
    return min(offered, key=lambda shade: dist(shade.get_truecolor(), colour.get_truecolor()))
