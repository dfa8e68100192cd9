"""A coach's or a stage's words, across the table, since the story has no room to share."""

from textual.content import Content
from textual.reactive import reactive

from brick_tui.ui.art.glyphs import width_of
from brick_tui.ui.widgets.rows import TextRows
from brick_tui.ui.widgets.text import Line, literal, wrapped


class AdviceLine(TextRows):
    DEFAULT_CSS = "AdviceLine { height: 0; background: $panel; }"
    said = reactive(("", ""))
    """The words, and who says them."""
    _most_rows = 0

    def rows(self, width: int) -> list[Content]:
        text, speaker = self.said
        label = f" {speaker} "
        margins = literal(label, "black", "green", True), Content(" " * width_of(label))
        lines = wrapped([Line(text, bold=True)], width - width_of(label) - 1) if text else []
        return [margins[bool(index)] + " " + line for index, line in enumerate(lines)]

    def make_room(self, width: int) -> int:
        """Returns its height, which never shrinks, so that the arena does not jump."""
        self.styles.height = self._most_rows = max(self._most_rows, len(self.rows(width)))
        return self._most_rows
