"""Driving the app in tests, as a player would: by what is on the screen."""

import asyncio
import time

from textual import events

from brick_tui.storage.home import find_home
from brick_tui.ui.app import BrickApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.terminal.abilities import Terminal

PATIENCE = 60


def make_app(start=None, *, home=None, colours=256, unicode=True, theme="dark", speed="off"):
    app = BrickApp(Environment(home or find_home(), Terminal(colours, unicode)), start)
    app.settings.speed, app.settings.theme = speed, theme
    app.skin = type(app.skin)(theme, colours, unicode)
    return app


class User:
    """Wraps a Pilot. Each action returns once the app has drawn its result."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def page(self):
        return self.app.page

    @property
    def screen(self):
        return str(self.app.canvas)

    async def handled(self):
        done = asyncio.Event()
        if self.app.call_later(done.set):
            while not done.is_set() and self.app.is_running:
                await asyncio.sleep(0)

    async def press(self, *keys):
        """Keys by Textual's names ("enter", "left"), or single characters."""
        for key in keys:
            character = " " if key == "space" else key if len(key) == 1 else None
            self.app.post_message(events.Key(key, character))
            await self.handled()

    async def type(self, text):
        await self.press(*text)

    def find(self, text):
        """The column and row where the text first shows."""
        for y, row in enumerate(self.app.canvas.chars):
            for x in range(len(row)):
                if row[x] and "".join(row[x:]).startswith(text):
                    return x, y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.screen}")

    async def mouse(self, kind, target, button=0):
        x, y = self.find(target) if isinstance(target, str) else target
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False))
        await self.handled()

    async def click(self, target):
        """Click on some text, or on a column and row."""
        await self.mouse(events.MouseDown, target, 1)

    async def hover(self, target):
        await self.mouse(events.MouseMove, target)

    async def drag(self, target):
        await self.mouse(events.MouseMove, target, 1)

    async def scroll(self, target, down=True):
        await self.mouse(events.MouseScrollDown if down else events.MouseScrollUp, target)

    async def until(self, condition):
        """Wait for some text to show, or for a function to return true."""
        holds = (lambda: condition in self.screen) if isinstance(condition, str) else condition
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert self.app.is_running, "the app has ended"
            assert time.monotonic() < deadline, f"{condition!r} never came:\n{self.screen}"
            await asyncio.sleep(0.002)
        await self.handled()

    async def settle(self):
        """Wait until bots, animations and background work are done."""
        for page in list(self.app.pages):
            if chair := getattr(page, "chair", None):
                await chair.table.settled()
        await self.until(lambda: not self.app.working)


def drive(app, script, size=(80, 24)):
    """Run `async def script(user)` against the app."""

    async def run():
        async with app.run_test(size=size) as pilot:
            user = User(pilot)
            await user.handled()
            await script(user)

    asyncio.run(run())


def before_snapshot(script=None):
    """A `run_before` for `snap_compare`, from `async def script(user)`."""

    async def run(pilot):
        user = User(pilot)
        await user.settle()
        if script:
            await script(user)
        await user.settle()
        await pilot.pause()

    return run
