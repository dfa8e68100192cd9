"""Hosts the view that is not yet made of widgets. It goes with the rest of the kit."""

from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.widget import Widget

from brick_tui.match import Match, Step
from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.art.geometry import Rect
from brick_tui.ui.games import base
from brick_tui.ui.games.view import GameView, Odds
from brick_tui.ui.games.warriors.view import WarriorsView
from brick_tui.ui.widgets.picture import Drawing

Old: Any = WarriorsView


class OldView(GameView):
    DEFAULT_CSS = "OldView { layers: default over; } OldView > Story { layer: over; }"
    first_ruleset, blurb, lesson = Old.first_ruleset, Old.blurb, Old.lesson
    settings, head_starts = Old.settings, Old.head_starts

    def __init__(self, match: Match, story: Widget) -> None:
        super().__init__(match, story)
        self.old = Old(match)
        self.sheet = Drawing(self._draw)

    def compose(self) -> ComposeResult:
        yield self.sheet
        yield self.story

    def _draw(self, canvas: Canvas) -> None:
        x, y, width, height = self.old.draw(canvas, canvas.area, base.Scene(*self.scene))
        styles = self.story.styles
        styles.offset, styles.width, styles.height = (x, y), width, height

    @classmethod
    def draw_preview(cls, canvas: Canvas, match: Match, state: Any) -> None:
        Old.draw_preview(canvas, match)

    @classmethod
    def draw_winner(cls, canvas: Canvas, area: Rect, match: Match, seat: int) -> None:
        Old.draw_emblem(canvas, area, "red")

    def offer(self, odds: Odds | None) -> None:
        super().offer(odds)
        play = lambda move: self.post_message(self.Chosen(move))  # noqa: E731
        fight = lambda move: self.post_message(self.FightOn(move))  # noqa: E731
        self.old.offer(odds and base.Controls(play, lambda: play("roll"), fight, odds))

    def on_key(self, event: events.Key) -> None:
        for key in self.old.keys() if self.odds else ():
            if event.key in key.names.split():
                event.stop()
                key.action()
                self.post_message(self.Pointed())
                return

    def update_panels(self) -> None:
        self.sheet.redraw()

    def rewound(self) -> None:
        self.old.rewound()

    def duration(self, step: Step) -> float:
        return float(self.old.duration(step))

    def prompt(self) -> str:
        return str(self.old.prompt())

    def detail(self) -> str:
        return str(self.old.detail())

    def point_at(self, move: str) -> None:
        self.old.point_at(move)

    def coach(self) -> str:
        return str(self.old.coach(base.Scene(*self.scene)))
