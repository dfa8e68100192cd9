"""The lines that say whose move it is, and what they can do."""

from typing import NamedTuple

from textual.content import Content
from textual.reactive import reactive

from brick_tui.ui.art.glyphs import fit, width_of
from brick_tui.ui.art.palette import ink_on
from brick_tui.ui.widgets.rows import TextRows
from brick_tui.ui.widgets.text import literal


class PromptLine(NamedTuple):
    text: str
    name: str = ""
    colour: str = ""
    mine: bool = True


class Prompt(TextRows):
    DEFAULT_CSS = "Prompt { height: 1; background: $raised; }"
    said = reactive(PromptLine(""))

    def rows(self, width: int) -> list[Content]:
        text, name, colour, mine = self.said
        if name:
            name = f" {fit(name, max(10, width - width_of(text) - 5))}{':' * mine} "
        label = literal(name, ink_on(colour), colour, True) if name else Content()
        return [label + literal(fit(f" {text}", width - label.cell_length), bold=mine)]


class Detail(TextRows):
    """A lesser line, which is cut short to fit."""

    DEFAULT_CSS = "Detail { height: 1; padding: 0 1; color: $dim; }"
    text = reactive("")

    def rows(self, width: int) -> list[Content]:
        return [literal(fit(self.text, width))]
