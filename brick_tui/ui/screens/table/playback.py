"""Showing a match's moves one after another, however fast they were made."""

import asyncio
from collections.abc import Callable

from brick_tui.ui.art.motion import frames
from brick_tui.ui.games.base import GameView, Scene
from brick_tui.ui.kit import Page

HURRY_BEYOND, SKIP_BEYOND = 24, 200  # moves still to show


class Playback:
    def __init__(self, page: Page, view: GameView, caught_up: Callable[[], object]) -> None:
        self._page = page
        self._view = view
        self._log = view.match.log
        self._caught_up = caught_up
        self._task: asyncio.Task[None] | None = None
        self.target = len(self._log.moves)
        self.scene = Scene(self.target, self._log.states[self.target])

    @property
    def running(self) -> bool:
        return self.scene.shown < self.target

    def jump_to(self, count: int) -> None:
        if self._task:
            self._task.cancel()
        self._task, self.target = None, count
        self.scene = Scene(count, self._log.states[count])
        self._page.redraw()

    def skip(self) -> None:
        if self.running:
            self.jump_to(self.target)
            self._caught_up()

    def play_to(self, count: int) -> None:
        self.target = count
        if not self._page.app.tempo or count - self.scene.shown > SKIP_BEYOND:
            self.skip()
        elif self._task is None:
            self._task = self._page.spawn(self._run())

    async def _run(self) -> None:
        while self.running:
            count, state, _, _ = self.scene
            step = self._log.step(count)
            haste = 0.5 if self.target - count > HURRY_BEYOND else 1
            async for progress in frames(self._view.duration(step) * self._page.app.tempo * haste):
                self.scene = Scene(count, state, step, progress)
                self._page.redraw()
            self.scene = Scene(count + 1, step.after)
        self._task = None
        self._caught_up()
