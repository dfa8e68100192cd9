"""The story so far: each move in words, with chat and notices where they came."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice

from brick_tui.core.engine import Event
from brick_tui.match import Match, Step
from brick_tui.match.remarks import remarks
from brick_tui.twists import Acted, Drew
from brick_tui.ui.art.palette import seat_colours
from brick_tui.ui.widgets.text import Line

MOST_LINES = 2000


class Narrator:
    def __init__(self, match: Match, with_remarks: Callable[[], bool]) -> None:
        self.match = match
        self._with_remarks = with_remarks
        self._asides: deque[tuple[int, Line]] = deque(maxlen=200)
        self._told = lru_cache(maxsize=128)(self._tell)

    def _tell(self, index: int) -> list[Line]:
        step = self.match.log.step(index)
        return self._lines(self.match.tell(step), step.events) + self._remarks(step)

    def _lines(self, sentences: Iterable[str], events: Iterable[Event]) -> list[Line]:
        """Each in the colour of the player that it begins with, and what twists do stands out."""
        players, lines = self.match.players, []
        twists = {self._sentence(event) for event in events if isinstance(event, Acted | Drew)}
        for sentence in filter(None, sentences):
            about = (seat for seat, one in enumerate(players) if sentence.startswith(one.name))
            seat = max(about, key=lambda seat: len(players[seat].name), default=None)
            ink = "text" if seat is None else f"{seat_colours(players)[seat]}_text"
            lines.append(
                Line(sentence, "accent_text" if sentence in twists else ink, "!" in sentence)
            )
        return lines

    def _sentence(self, event: Event) -> str:
        return self.match.game.narrate(self.match.engine, event, self.match.players)

    def _remarks(self, step: Step | None) -> list[Line]:
        said = remarks(self.match, step) if self._with_remarks() else []
        return [Line(line, "good") for _, line in said]

    def add(self, text: str, ink: str = "dim") -> None:
        self._asides.append((len(self.match.log.moves), Line(text, ink)))

    def forget(self) -> None:
        """The moves or the names have changed."""
        self._told.cache_clear()
        moves = len(self.match.log.moves)
        self._asides = deque(((min(at, moves), line) for at, line in self._asides), maxlen=200)

    def latest_first(self, count: int) -> Iterator[Line]:
        asides = [aside for aside in self._asides if aside[0] <= count]
        for index in range(count, -1, -1):
            while asides and asides[-1][0] >= index:
                yield asides.pop()[1]
            if index:
                yield from reversed(self._told(index - 1))
        opening = self.match.engine.opening() if not self.match.log.earlier else []
        yield from reversed(self._lines(map(self._sentence, opening), opening))
        yield from self._remarks(None)
        yield Line(f"{self.match.players[self.match.engine.first].name} goes first.", "dim")

    def lines(self, count: int) -> list[Line]:
        story = list(islice(self.latest_first(count), MOST_LINES))[::-1]
        notes = [Line(f"After move {at}: {text}", "dim") for at, text in self.match.notes]
        return [*story, Line(), *notes] if notes else story
