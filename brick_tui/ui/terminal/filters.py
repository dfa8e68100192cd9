"""Fitting all that an app draws to its own terminal, whatever others in the process can show."""

from functools import cache, lru_cache

from rich.color import Color as RichColor
from rich.color import ColorType
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from brick_tui.ui.art.glyphs import cells
from brick_tui.ui.art.palette import Skin


class SkinFilter(LineFilter):
    """Leaves only palette colours, printable characters, and in ASCII mode only ASCII."""

    def __init__(self, skin: Skin) -> None:
        super().__init__()
        self._skin = skin

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        colours, unicode = self._skin.colours, self._skin.unicode
        return [
            Segment(
                text
                if text.isprintable() and (unicode or text.isascii())
                else "".join(cells(text, unicode)),
                style and _restyled(style, colours),
            )
            for text, style, _ in segments
        ]


@cache
def filter_for(skin: Skin) -> SkinFilter:
    return SkinFilter(skin)


@lru_cache(maxsize=8192)
def _restyled(style: Style, colours: int) -> Style:
    # A new style, since Rich keeps escape codes on the old one, which other apps share.
    ink, paper = style.color, style.bgcolor
    on_white = not colours and paper is not None and min(paper.get_truecolor()) > 200
    return Style(
        color=_nearest(ink, colours) if ink and colours else None,
        bgcolor=_nearest(paper, colours) if paper and colours else None,
        bold=style.bold,
        underline=style.underline,
        reverse=bool(style.reverse) != on_white or None,
        meta=style.meta or None,
    )


@lru_cache(maxsize=1024)
def _nearest(colour: RichColor, colours: int) -> RichColor:
    """Rich's own choice turns dark greys navy."""
    if colour.type != ColorType.TRUECOLOR:
        return colour
    wanted = colour.get_truecolor()
    offered = _palette(colours)
    if wanted in offered:
        return offered[wanted]
    return offered[
        min(
            offered, key=lambda shade: sum((a - b) ** 2 for a, b in zip(shade, wanted, strict=True))
        )
    ]


@cache
def _palette(colours: int) -> dict[tuple[int, int, int], RichColor]:
    # People recolour the first sixteen, so those serve only where there are no others.
    numbers = range(16) if colours == 16 else range(16, 256)
    return {colour.get_truecolor(): colour for colour in map(RichColor.from_ansi, numbers)}
