"""The chosen save: a picture of its table, its last moves, and how it stands."""

from collections.abc import Sequence
from itertools import chain

from textual.reactive import reactive

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.art.glyphs import wrap
from brick_tui.ui.art.panels import panel
from brick_tui.ui.games import preview
from brick_tui.ui.screens.saves.catalogue import Known
from brick_tui.ui.widgets.picture import Picture

WORD_ROWS = 5


class SaveCard(Picture):
    known: reactive[Known | None] = reactive(None)

    def draw(self, canvas: Canvas) -> None:
        area = canvas.area
        if self.known is None:
            panel(canvas, area, "")
            return
        summary, story = self.known
        if (match := summary.match) is None:
            inside = panel(canvas, area, "This save does not open", "red").inset(0, 1)
            canvas.paragraph(inside, summary.problem)
            return
        inside = panel(canvas, area, match.rules.name)
        if summary.problem:
            text = f"! {summary.problem}"
            rows = min(len(wrap(text, inside.width)), inside.height - 2)
            inside, words = inside.split_y(-rows)
            canvas.paragraph(words, text, "bad")
            if inside.height > area.height // 2:
                preview(canvas, inside, match)
            else:
                canvas.paragraph(inside, summary.status, "accent_text", bold=True)
            return
        status_rows = min(3, len(wrap(summary.status, inside.width)))
        picture, words = inside.split_y(-WORD_ROWS, gap=1)
        preview(canvas, picture, match)
        told, status = words.split_y(-status_rows)
        for index, line in enumerate(_last_lines([*chain(*story or ())], told)):
            canvas.line(told.row(index), line, "dim")
        canvas.paragraph(status, summary.status, "accent_text", bold=True)


def _last_lines(story: Sequence[str], area: Rect) -> list[str]:
    """As many whole sentences from the end as fit."""
    lines: list[str] = []
    for sentence in reversed(story):
        wrapped = wrap(sentence, area.width)
        if len(lines) + len(wrapped) > area.height:
            break
        lines[:0] = wrapped
    return lines
