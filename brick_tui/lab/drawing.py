"""Bars, columns and paragraphs as lines of text."""

import textwrap
from collections.abc import Iterable, Sequence

from rich.console import Console
from rich.table import Column, Table
from rich.text import Text

WIDTH = 79
_UNBOUNDED = 10_000
_EIGHTHS = " ▏▎▍▌▋▊▉"


def bar(fraction: float, width: int, ascii_only: bool) -> str:
    """Padded to the width. Anything above nothing leaves a mark."""
    steps = 1 if ascii_only else len(_EIGHTHS)
    filled = max(fraction > 0, round(min(1.0, fraction) * width * steps))
    whole, rest = divmod(filled, steps)
    return ("#" * whole if ascii_only else "█" * whole + _EIGHTHS[rest].strip()).ljust(width)


def columns(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """Indented rows, with each column set left ("<") or right (">")."""
    sides = (Column(justify="left" if side == "<" else "right") for side in align)
    table = Table(*sides, box=None, show_header=False, padding=(0, 0, 0, 2))
    for row in rows:
        table.add_row(*map(Text, row))
    lines = Console(width=_UNBOUNDED).render_lines(table, pad=False)
    return ["".join(piece.text for piece in line).rstrip() for line in lines] if rows else []


def paragraph(text: str, indent: str = "") -> list[str]:
    hanging = " " * len(indent)
    return textwrap.wrap(
        text, WIDTH, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
    )


def page(blocks: Iterable[Sequence[str]]) -> str:
    """The blocks that have any lines, with a blank line between them."""
    return "\n\n".join("\n".join(block) for block in blocks if block)
