"""A list of turning points or missed moves, with the board as it stood at each."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.widgets import Static

from brick_tui.lab.review import Review
from brick_tui.lab.review.text import chosen_in_words, miss_in_words, turn_in_words
from brick_tui.match import Match
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.glyphs import fit
from brick_tui.ui.games import preview
from brick_tui.ui.widgets.choices import Choices
from brick_tui.ui.widgets.picture import Drawing
from brick_tui.ui.widgets.text import labelled, literal

_LONGEST_NAME = 20


class Moment(NamedTuple):
    moves: int
    """How many moves came before it. The board, the round and a second try all go by this."""
    point: int
    """Where that is on the chart."""
    summary: str
    detail: str
    challenge: str = ""
    """What to tell someone who tries it again."""


def _point_at(review: Review, moves: int) -> int:
    return bisect_right(review.chart, moves, key=lambda point: point.moves) - 1


def turning_points(review: Review) -> list[Moment]:
    return [
        Moment(
            turn.start.moves,
            _point_at(review, turn.start.moves),
            f"{fit(review.side_names[turn.side], _LONGEST_NAME)} "
            f"{'gains' if turn.gain > 0 else 'drops'} {abs(turn.gain):.0%}",
            f"{turn.story} {turn_in_words(review, turn)}",
        )
        for turn in review.turning_points
    ]


def missed_moves(review: Review) -> list[Moment]:
    return [
        Moment(
            miss.moves,
            _point_at(review, miss.moves),
            f"{fit(review.names[miss.seat], _LONGEST_NAME)} drops {miss.cost:.0%}",
            miss_in_words(review, miss),
            f"Last time, {chosen_in_words(review, miss)}. Find a better move.",
        )
        for miss in review.misses
    ]


class Moments(Horizontal):
    DEFAULT_CSS = """
    Moments > Vertical { width: 3fr; margin-right: 1; }
    Moments Choices { height: auto; max-height: 5; margin-bottom: 1; }
    Moments > Drawing { width: 2fr; }
    """

    def __init__(self, match: Match, moments: Sequence[Moment], when_empty: str) -> None:
        super().__init__()
        self.match = match
        self.moments = moments
        self._when_empty = when_empty
        stages = (match.engine.stage(match.log.states[each.moves]) for each in moments)
        rows = (
            labelled(f"{number} {each.summary}", stage)
            for number, (each, stage) in enumerate(zip(moments, stages, strict=True), 1)
        )
        self.list = Choices(*rows, one_click=False)
        self._detail = Static()
        self._board = Drawing(paper="panel")

    @property
    def chosen(self) -> Moment | None:
        return None if self.list.highlighted is None else self.moments[self.list.highlighted]

    def compose(self) -> ComposeResult:
        with Vertical():
            yield self.list if self.moments else Static(literal(self._when_empty, "dim"))
            yield VerticalScroll(self._detail, can_focus=False)
        yield self._board

    def show(self, state: Any, detail: str) -> None:
        self._detail.update(literal(detail))
        self._board.show(partial(self._draw_board, state))

    def _draw_board(self, state: Any, canvas: Canvas) -> None:
        preview(canvas, canvas.area, self.match, state)
