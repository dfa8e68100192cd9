"""Text for Textual's widgets, which would read a `str` as markup."""

from collections.abc import Iterable
from typing import NamedTuple

from textual.content import Content
from textual.css.styles import RulesMap
from textual.strip import Strip
from textual.style import Style
from textual.visual import RenderOptions, Visual

from brick_tui.ui.art.glyphs import cells, fit, width_of, wrap
from brick_tui.ui.themes import variable


def literal(text: str, ink: str = "", paper: str = "", bold: bool = False) -> Content:
    """Anyone's text, as it is but for control codes, in the colours of palette roles."""
    if not text.isprintable():
        text = "\n".join("".join(cells(line)) for line in text.split("\n"))
    style = ["bold"] * bold + [variable(ink)] * bool(ink) + ["on", variable(paper)] * bool(paper)
    return Content.styled(text, " ".join(style)) if style else Content(text)


class Line(NamedTuple):
    text: str = ""
    ink: str = "text"
    bold: bool = False
    label: str = ""
    """A bullet or key name, beside which the text hangs."""


def heading(text: str) -> Line:
    return Line(text, "accent_text", True)


def wrapped(lines: Iterable[Line], width: int) -> list[Content]:
    rows = []
    for text, ink, bold, label in lines:
        for index, row in enumerate(wrap(text, width - width_of(label))):
            margin = literal(" " * width_of(label) if index else label, "accent_text", bold=True)
            rows.append(
                margin + literal(row, ink, bold=bold) if label else literal(row, ink, "", bold)
            )
    return rows


class Fitted(Visual):
    """Rows of text that are laid out once their width is known."""

    def rows(self, width: int) -> list[Content]:
        raise NotImplementedError

    def get_optimal_width(self, rules: RulesMap, container_width: int) -> int:
        return container_width

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self.rows(width))

    def render_strips(
        self, width: int, height: int | None, style: Style, options: RenderOptions
    ) -> list[Strip]:
        return Content("\n").join(self.rows(width)).render_strips(width, height, style, options)


class Columns(Fitted):
    """Rows that each have something at the left, and something at the right."""

    def __init__(self, *pairs: tuple[Content, Content]) -> None:
        self._pairs = pairs

    def get_height(self, rules: RulesMap, width: int) -> int:
        return len(self._pairs)

    def rows(self, width: int) -> list[Content]:
        rows = []
        for left, right in self._pairs:
            room = max(width // 2, width - left.cell_length - 2)
            right = right.truncate(room, ellipsis=True)
            room = max(1, width - right.cell_length - bool(right))
            rows.append(left.truncate(room, ellipsis=True, pad=True) + " " * bool(right) + right)
        return rows


def labelled(label: str, note: str = "", ink: str = "") -> Columns:
    """One row of a list, with a lesser note at its right."""
    return Columns((literal(fit(label, 200), ink), literal(fit(note, 200), "dim")))
