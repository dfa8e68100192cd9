"""Showing a match's moves one after another, however fast they were made."""

from collections.abc import Callable
from typing import Any

from textual.worker import Worker

from brick_tui.ui.art.motion import frames
from brick_tui.ui.games.view import GameView, Scene
from brick_tui.ui.screens.base import BrickScreen

HURRY_BEYOND, SKIP_BEYOND = 24, 200  # moves still to show


class Playback:
    def __init__(
        self, screen: BrickScreen[Any], view: GameView, moved_on: Callable[[], object]
    ) -> None:
        self._screen = screen
        self._view = view
        self._log = view.match.log
        self._moved_on = moved_on
        self._worker: Worker[None] | None = None
        self.target = view.scene.shown

    @property
    def running(self) -> bool:
        return self._view.scene.shown < self.target

    def jump_to(self, count: int) -> None:
        if self._worker:
            self._worker.cancel()
        self._worker, self.target = None, count
        self._view.show(Scene(count, self._log.states[count]))
        self._moved_on()

    def skip(self) -> None:
        if self.running:
            self.jump_to(self.target)

    def play_to(self, count: int) -> None:
        self.target = count
        if not self._screen.app.tempo or count - self._view.scene.shown > SKIP_BEYOND:
            self.skip()
        elif self._worker is None and self.running:
            self._worker = self._screen.run_worker(self._run)
            self._moved_on()

    async def _run(self) -> None:
        view = self._view
        while self._worker is not None:
            count, state, _, _ = view.scene
            step = self._log.step(count)
            haste = 0.5 if self.target - count > HURRY_BEYOND else 1
            async for progress in frames(view.duration(step) * self._screen.app.tempo * haste):
                view.show(Scene(count, state, step, progress))
                view.update_panels()
            view.show(Scene(count + 1, step.after))
            finished = not self.running
            if finished:
                self._worker = None
            self._moved_on()
            if finished:
                return
