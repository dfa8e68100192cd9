"""Bars, columns and paragraphs as lines of text."""

import textwrap
from collections.abc import Iterable, Sequence

from rich.cells import cell_len

WIDTH = 79
_EIGHTHS = " ▏▎▍▌▋▊▉"


def bar(fraction: float, width: int, ascii_only: bool) -> str:
    """Padded to the width. Anything above nothing leaves a mark."""
    steps = 1 if ascii_only else len(_EIGHTHS)
    filled = max(fraction > 0, round(min(1.0, fraction) * width * steps))
    whole, rest = divmod(filled, steps)
    return ("#" * whole if ascii_only else "█" * whole + _EIGHTHS[rest].strip()).ljust(width)


def columns(rows: Sequence[Sequence[str]], align: str) -> list[str]:
    """Indented rows, with each column set left ("<") or right (">")."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        line = ""
        for cell, width, side in zip(row, widths, align, strict=False):
            gap = " " * (width - cell_len(cell))
            line += f"  {cell}{gap}" if side == "<" else f"  {gap}{cell}"
        lines.append(line.rstrip())
    return lines


def paragraph(text: str, indent: str = "") -> list[str]:
    hanging = " " * len(indent)
    return textwrap.wrap(
        text, WIDTH, initial_indent=indent, subsequent_indent=hanging, break_on_hyphens=False
    )


def page(blocks: Iterable[Sequence[str]]) -> str:
    """The blocks that have any lines, with a blank line between them."""
    return "\n\n".join("\n".join(block) for block in blocks if block)
