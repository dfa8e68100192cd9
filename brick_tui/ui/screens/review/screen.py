"""The review: a chart to move along, and tabs for what decided the game."""

from bisect import bisect_left
from functools import partial
from typing import NamedTuple

from brick_tui.core.errors import SetupError
from brick_tui.lab.review import Review, review
from brick_tui.lab.review.text import (
    NO_MISS,
    NO_TURNING_POINT,
    headline,
    miss_in_words,
    turn_in_words,
)
from brick_tui.lab.work import Work
from brick_tui.match import Match
from brick_tui.ui.kit import Canvas, Key, ListView, Rect, frame, message_line, soft, wrap
from brick_tui.ui.kit.rows import RowsView
from brick_tui.ui.screens.lab.working import WorkingPage
from brick_tui.ui.screens.review.chart import draw_chart
from brick_tui.ui.screens.review.tabs import dice_rows, grief_rows, luck_rows

TURNS, MISSES = "Turning points", "Missed moves"
_ROWS = {"Luck and skill": luck_rows, "Dice": dice_rows, "Grief": grief_rows}


class Moment(NamedTuple):
    """A line in one of the two lists."""

    moves: int
    """How many moves are kept when it is tried again."""
    point: int
    """Where it is on the chart."""
    stage: str
    summary: str
    detail: str


class ReviewScreen(WorkingPage[Review]):
    waiting_for = "Going back over the game…"

    def __init__(self, match: Match) -> None:
        super().__init__()
        self.match = match
        self.tabs = [TURNS, MISSES, *_ROWS]
        self.tab = TURNS
        self.cursor = 0
        self._lists: dict[str, list[Moment]] = {}
        self._list = ListView()
        self._rows = RowsView()

    def work(self) -> Work[Review]:
        return review(self.match)

    def finished(self, result: Review) -> None:
        super().finished(result)
        at = partial(bisect_left, [point.moves for point in result.chart])
        self._lists[TURNS] = [
            Moment(t.start.moves, at(t.end.moves), t.start.stage, turn_in_words(result, t), t.story)
            for t in result.turning_points
        ]
        self._lists[MISSES] = [
            Moment(
                miss.moves,
                at(miss.moves + 1),
                miss.stage,
                f"{miss.played}, by {result.names[miss.seat]}",
                miss_in_words(result, miss),
            )
            for miss in result.misses
        ]
        if not result.grief:
            self.tabs.remove("Grief")
        self.cursor = len(result.chart) - 1
        self._show(TURNS)

    @property
    def _moments(self) -> list[Moment]:
        return self._lists.get(self.tab, [])

    def keys(self) -> list[Key]:
        if self.result is None:
            return self.waiting_keys()
        keys = [
            Key("tab", "next tab", partial(self._next_tab, 1)),
            Key("shift+tab", "", partial(self._next_tab, -1)),
            Key("enter", "try it again" if self._moment else "play from here", self._try_again),
            Key("s", "swap the dice", self._swap_dice, not self._why_no_swap()),
            Key("left", "earlier in the game", partial(self._step, -1), False),
            Key("right", "later in the game", partial(self._step, 1), False),
            Key("pageup", "", partial(self._step, -10)),
            Key("pagedown", "", partial(self._step, 10)),
            Key("home", "", partial(self._point_at, 0)),
            Key("end", "", partial(self._step, len(self.result.chart))),
            Key("up", "move up", partial(self._move, -1), False),
            Key("down", "move down", partial(self._move, 1), False),
        ]
        return keys + [Key(str(n), "", partial(self._show, t)) for n, t in enumerate(self.tabs, 1)]

    def _show(self, tab: str) -> None:
        self.tab, self._rows = tab, RowsView()
        self._list = ListView(len(self._moments))
        self._move(0)

    def _next_tab(self, by: int) -> None:
        self._show(self.tabs[(self.tabs.index(self.tab) + by) % len(self.tabs)])

    def _move(self, by: int) -> None:
        self._rows.scroll(by)
        self._select(self._list.index + by)

    def _select(self, index: int) -> None:
        self._list.select(index)
        if self._moments:
            self.cursor = self._moments[self._list.index].point

    def _step(self, by: int) -> None:
        self._point_at(self.cursor + by)

    def _point_at(self, index: int) -> None:
        assert self.result
        self.cursor = max(0, min(index, len(self.result.chart) - 1))
        for number, moment in enumerate(self._moments):
            if moment.point == self.cursor:
                self._list.select(number)

    @property
    def _moment(self) -> Moment | None:
        """The chosen line of the list, unless the chart's cursor has left it."""
        chosen = self._moments[self._list.index] if self._moments else None
        return chosen if chosen and chosen.point == self.cursor else None

    def _try_again(self) -> None:
        assert self.result
        moves = (self._moment or self.result.chart[self.cursor]).moves
        if self.match.outcome and moves == len(self.match.log.moves):
            raise SetupError("The game is over here. Go left to an earlier position.")
        self.app.play(self.match.fork(moves))
        if self._moment and self.tab == MISSES:
            self.app.page.say(
                f'Last time it was "{self.match.log.moves[moves]}". Find a better move.'
            )

    def _why_no_swap(self) -> str:
        if self.match.manual_dice:
            return "This game was played with real dice, so the program has no rolls to swap."
        if self.match.log.inherited:
            return "This game began as part of another, so its rolls cannot be swapped."
        if self.match.outcome is None:
            return "Finish the game first: swapping now would show the dice to come."
        return ""

    def _swap_dice(self) -> None:
        if reason := self._why_no_swap():
            raise SetupError(reason)
        self.app.play(self.match.swap_dice())

    def draw(self, canvas: Canvas) -> None:
        result = self.result
        body = frame(canvas, self, "Review", headline(result) if result else "")
        if result is None:
            self.draw_waiting(canvas, body)
        else:
            chart_rows = (body.height - min(14, max(9, body.height // 3)) - 1) // 2 * 2 + 1
            top, bottom = body.split_y(chart_rows)
            marks = {moment.point: str(n) for n, moment in enumerate(self._moments, 1)}
            draw_chart(canvas, top, result, self.cursor, marks, self._point_at)
            self._draw_tabs(canvas, bottom, result)
        message_line(canvas, self.message)

    def _draw_tabs(self, canvas: Canvas, area: Rect, result: Review) -> None:
        strip, sheet = area.split_y(1)
        canvas.fill(strip, "raised")
        canvas.fill(sheet, "panel")
        x = strip.x
        for tab in self.tabs:
            chosen = tab == self.tab
            pen = ("black", "accent") if chosen else ("text", "raised")
            end = canvas.text(x, strip.y, f" ›{tab}‹ " if chosen else f"  {tab}  ", *pen, chosen)
            canvas.zone(Rect(x, strip.y, end - x, 1), partial(self._show, tab))
            x = end
        inside = sheet.inset(1)
        if self.tab in _ROWS:
            self._rows.draw(canvas, inside, _ROWS[self.tab](result, inside.width))
        elif not self._moments:
            note = NO_TURNING_POINT if self.tab == TURNS else NO_MISS
            canvas.line(inside.centred(inside.width, 1), note, "dim", align="centre")
        else:
            self._draw_moments(canvas, inside)

    def _draw_moments(self, canvas: Canvas, area: Rect) -> None:
        """The list, which gives up rows if the chosen line's detail needs them."""
        detail = self._moments[self._list.index].detail
        spare = area.height - len(wrap(detail, area.width)) - 1
        lines, rest = area.split_y(max(2, min(len(self._moments), spare)), gap=1)
        self._list.draw(canvas, lines, partial(self._draw_moment, canvas))
        for row, index in enumerate(self._list.visible):
            canvas.zone(lines.row(row), partial(self._click, index), scroll=self._move)
        canvas.paragraph(rest, detail)

    def _click(self, index: int) -> None:
        if self._moment is self._moments[index]:
            self._try_again()
        else:
            self._select(index)

    def _draw_moment(self, canvas: Canvas, row: Rect, index: int, ink: str) -> None:
        moment = self._moments[index]
        left, right = row.split_x(-len(moment.stage), gap=1)
        x = canvas.text(left.x, left.y, f"{index + 1} ", soft(ink, "accent_text"), bold=True)
        canvas.line(left.split_x(x - left.x)[1], moment.summary, ink)
        canvas.line(right, moment.stage, soft(ink))
