"""Showing a match's moves one after another, however fast they were made."""

from collections.abc import Callable, Iterable
from typing import Any

from textual.worker import Worker

from brick_tui.core.engine import Event
from brick_tui.ui.art.motion import frames
from brick_tui.ui.games.view import GameView, Scene
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.screens.table.twist_faces import Moments, TwistMoment
from brick_tui.ui.widgets.twist_card import TwistCard

HURRY_BEYOND, SKIP_BEYOND = 24, 200  # moves still to show


class Playback:
    def __init__(
        self,
        screen: BrickScreen[Any],
        view: GameView,
        card: TwistCard,
        moved_on: Callable[[], object],
    ) -> None:
        self._screen = screen
        self._view = view
        self._card = card
        self._log = view.match.log
        self._moments = Moments(view.match)
        self._moved_on = moved_on
        self._worker: Worker[None] | None = None
        self.target = view.scene.shown
        self.moment: TwistMoment | None = None
        """That of the twist on show, after the move that set it off."""

    @property
    def running(self) -> bool:
        return self._worker is not None or self._view.scene.shown < self.target

    def jump_to(self, count: int) -> None:
        if self._worker:
            self._worker.cancel()
        self._worker, self.target, self.moment = None, count, None
        self._view.scene = Scene(count, self._log.states[count])
        self._moved_on()

    def skip(self) -> None:
        if self.running:
            self.jump_to(self.target)

    def play_to(self, count: int, first: Iterable[Event] = ()) -> None:
        """`first` is what twists did before any move."""
        self.target = count
        if not self._screen.app.tempo or count - self._view.scene.shown > SKIP_BEYOND:
            self.skip()
        elif self._worker is None and ((moments := self._moments.of(first)) or self.running):
            self._worker = self._screen.run_worker(lambda: self._run(moments))
            self._moved_on()

    @property
    def _tempo(self) -> float:
        is_behind = self.target - self._view.scene.shown > HURRY_BEYOND
        return self._screen.app.tempo * (0.5 if is_behind else 1)

    async def _run(self, moments: list[TwistMoment]) -> None:
        view = self._view
        await self._show(moments)
        while view.scene.shown < self.target:
            count, state, _, _ = view.scene
            step = self._log.step(count)
            self._moved_on()
            async for progress in frames(view.duration(step) * self._tempo):
                view.scene = Scene(count, state, step, progress)
                view.update_panels()
            view.scene = Scene(count + 1, step.after)
            await self._show(self._moments.of(step.events))
        self._worker = None
        self._moved_on()

    async def _show(self, moments: list[TwistMoment]) -> None:
        for self.moment in moments:
            self._moved_on()
            async for progress in frames(self.moment.seconds * self._tempo):
                self._card.face = self.moment.at(progress)
        self.moment = None
