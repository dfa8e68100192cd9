"""The latest lines of a game's story."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import islice

from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget
from textual.widgets import Static

from brick_tui.ui.art.glyphs import wrap
from brick_tui.ui.widgets.bars import Heading
from brick_tui.ui.widgets.rows import TextRows
from brick_tui.ui.widgets.text import Line, literal

FEWEST_ROWS = 3  # of the story, with its heading


class _Latest(TextRows):
    """As many whole lines as fit, with the latest last."""

    lines: reactive[tuple[Line, ...]] = reactive(())

    def rows(self, width: int) -> list[Content]:
        height = self.size.height
        rows: list[Content] = []
        for line in self.lines:
            parts = _rows(line, width)
            if rows and len(rows) + len(parts) > height:
                break
            rows = parts + rows
        return rows


@lru_cache(maxsize=1024)
def _rows(line: Line, width: int) -> list[Content]:
    first, *rest = wrap(line.text, width - 1)
    texts = first, *(f" {more}" for more in rest)
    return [literal(text, line.ink, bold=line.bold) for text in texts]


class Story(Widget):
    """With `advice`, a coach's words come first, and the story has what room is left."""

    DEFAULT_CSS = """
    Story { width: 1fr; height: 1fr; layout: vertical; background: $panel; visibility: visible; }
    Story > Static { padding: 0 1; text-style: bold; }
    Story > _Latest { height: 1fr; padding: 0 1; }
    """
    ALLOW_SELECT = False

    class Opened(Message):
        pass

    def __init__(self) -> None:
        super().__init__()
        self._advice = ""
        self._speaker, self._said = Heading("", "green"), Static()
        self._title, self._latest = Heading("Story"), _Latest()
        self._latest.tooltip = "Click to read the whole story"
        self._share_rows()

    def compose(self) -> ComposeResult:
        yield from (self._speaker, self._said, self._title, self._latest)

    def show(self, latest_first: Iterable[Line], advice: str = "", speaker: str = "Coach") -> None:
        self._latest.lines = tuple(islice(latest_first, max(24, self.size.height)))
        self._speaker.title = speaker
        if advice != self._advice:
            self._advice = advice
            self._said.update(literal(advice))
            self._share_rows()

    def on_resize(self) -> None:
        self._share_rows()

    def _share_rows(self) -> None:
        self._speaker.display = self._said.display = bool(self._advice)
        left = self.size.height - 1 - len(wrap(self._advice, self.size.width - 2))
        self._title.display = self._latest.display = not self._advice or left >= FEWEST_ROWS

    def on_click(self) -> None:
        if self._latest.display:
            self.post_message(self.Opened())
