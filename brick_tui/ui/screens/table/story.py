"""The story so far: each move in words, with chat and notices where they came."""

from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice

from brick_tui.match import Match
from brick_tui.ui.kit import SEAT_COLOURS, Canvas, Line, Rect, panel, wrap

MOST_LINES = 2000


class Story:
    def __init__(self, match: Match) -> None:
        self.match = match
        self._asides: deque[tuple[int, Line]] = deque(maxlen=200)
        self._told = lru_cache(maxsize=64)(self._tell)

    def _tell(self, index: int) -> list[Line]:
        step = self.match.log.step(index)
        lines = []
        for sentence in self.match.tell(step):
            about = (s for s, p in enumerate(self.match.players) if sentence.startswith(p.name))
            seat = max(about, key=lambda s: len(self.match.players[s].name), default=None)
            ink = "text" if seat is None else f"{SEAT_COLOURS[seat]}_text"
            lines.append(Line(sentence, ink, bold="!" in sentence))
        return lines

    def add(self, text: str, ink: str = "dim") -> None:
        self._asides.append((len(self.match.log.moves), Line(text, ink)))

    def forget(self) -> None:
        """The moves or the names have changed."""
        self._told.cache_clear()
        moves = len(self.match.log.moves)
        self._asides = deque(((min(at, moves), line) for at, line in self._asides), maxlen=200)

    def _latest_first(self, count: int) -> Iterator[Line]:
        asides = [aside for aside in self._asides if aside[0] <= count]
        for index in range(count, -1, -1):
            while asides and asides[-1][0] >= index:
                yield asides.pop()[1]
            if index:
                yield from reversed(self._told(index - 1))
        yield Line(f"{self.match.players[self.match.engine.first].name} goes first.", "dim")

    def lines(self, count: int) -> list[Line]:
        story = list(islice(self._latest_first(count), MOST_LINES))[::-1]
        notes = [Line(f"After move {at}: {text}", "dim") for at, text in self.match.notes]
        return [*story, Line(), *notes] if notes else story

    def draw(self, canvas: Canvas, area: Rect, count: int) -> None:
        inside = panel(canvas, area, "Story")
        rows: list[Line] = []
        for line in self._latest_first(count):
            first, *rest = wrap(line.text, inside.width - 1)
            parts = [line._replace(text=text) for text in (first, *(f" {more}" for more in rest))]
            if rows and len(rows) + len(parts) > inside.height:
                break
            rows = parts + rows
        for y, row in enumerate(rows[: inside.height], inside.y):
            canvas.text(inside.x, y, row.text, row.ink, bold=row.bold)
