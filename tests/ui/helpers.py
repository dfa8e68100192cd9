"""Driving the app through Pilot, as a player would: by what is on the screen."""

import asyncio
import time

from textual import events
from textual.geometry import Size
from textual.keys import _character_to_key

from brick_tui.storage.home import find_home
from brick_tui.ui.app import BrickApp
from brick_tui.ui.art.glyphs import cells
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.environment import Environment
from brick_tui.ui.screens.base import LOADING, BrickScreen
from brick_tui.ui.terminal.abilities import Terminal
from brick_tui.ui.textual_private import crash_of, crashed, share_process

PATIENCE = 30
LOADING_PATIENCE = 3  # after which a test is taken to be holding the load up on purpose


def _dressed(
    kind, *arguments, home=None, colours=256, unicode=True, theme="dark", speed="off", **more
):
    """`more` is for the `Environment`."""
    terminal = more.pop("terminal", Terminal(colours, unicode))
    app = kind(Environment(home or find_home(), terminal, **more), *arguments)
    app.settings.speed, app.settings.theme = speed, theme
    app.apply_settings()
    return app


class _App(BrickApp):
    def __init__(self, env, start):
        super().__init__(env, None if callable(start) else start)  # which spares it the menu
        self._begin = start

    def on_ready(self):
        if callable(self._begin):
            self._begin(self)


def make_app(start=None, **looks):
    """`start` is a message from `navigation`, or a function that is given the app."""
    return _dressed(_App, start, **looks)


class _Host(BaseApp):
    def __init__(self, env, widget):
        super().__init__(env)
        self.widget = widget
        self.heard = []

    def get_default_screen(self):
        app = self

        class Alone(BrickScreen):
            def compose(self):
                yield app.widget

            async def _on_message(self, message):
                if not type(message).__module__.startswith(("textual.events", "textual.messages")):
                    app.heard.append(message)
                await super()._on_message(message)

        return Alone()


def host(widget, **looks):
    """An app with one widget alone. Its `heard` lists the messages that have come up."""
    return _dressed(_Host, widget, **looks)


class User:
    """Wraps a Pilot. Each action returns once the app has drawn its result."""

    def __init__(self, pilot):
        self.pilot = pilot
        self.app = pilot.app

    @property
    def page(self):
        return self.app.screen

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def screen(self):
        return "\n".join(strip.text for strip in self.strips)

    def style_at(self, x, y):
        return self.app.screen.get_style_at(x, y)

    async def handled(self):
        """As `Pilot.pause`, but by the queues and not the clock, so that load cannot upset it."""
        app, deadline, calm = self.app, time.monotonic() + PATIENCE, 0
        while calm < 3 and app.is_running and app.return_code is None:
            assert time.monotonic() < deadline, self.screen
            await app.input.caught_up(app)
            if not app.screen_stack:
                return
            nodes = [node for top in app.screen_stack for node in top.walk_children(with_self=True)]
            busy = [node for node in nodes if node.message_queue_size or not node.is_mounted]
            for node in busy:
                await app.input.caught_up(node)
            await app.input.caught_up(screen := app.screen)
            drawing = screen._layout_required or screen._dirty_widgets or screen._callbacks
            if drawing and screen.is_running:
                screen._on_timer_update()
            loading = any(w.group == LOADING and not w.is_finished for w in app.workers)
            if loading and time.monotonic() < deadline - PATIENCE + LOADING_PATIENCE:
                calm = 0
                await asyncio.sleep(0.002)
                continue
            calm = 0 if busy or drawing or not app.input.idle or app._batch_count else calm + 1
            await asyncio.sleep(0 if app.input.idle else 0.001)

    def send(self, *keys):
        """All at once, as when they are typed ahead."""
        for key in keys:
            character = " " if key == "space" else key if len(key) == 1 else None
            name = _character_to_key(key) if len(key) == 1 and not key.isalnum() else key
            self.app.post_message(events.Key(name, character))

    async def press(self, *keys):
        """Keys by Textual's names ("enter", "left"), or single characters."""
        for key in keys:
            self.send(key)
            await self.handled()

    async def type(self, text):
        self.send(*text)
        await self.handled()

    def find(self, text):
        """The column and row where the text first shows."""
        for y, strip in enumerate(self.strips):
            if (at := strip.text.find(text)) >= 0:
                return len(cells(strip.text[:at])), y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.screen}")

    async def mouse(self, kind, target, button=0):
        x, y = self.find(target) if isinstance(target, str) else target
        self.app.post_message(kind(None, x, y, 0, 0, button, False, False, False, x, y))
        await self.handled()

    async def click(self, target):
        """Click on some text, or on a column and row."""
        if isinstance(target, str) and target not in self.screen:
            await self.until(target)
        place = self.find(target) if isinstance(target, str) else target
        await self.mouse(events.MouseDown, place, 1)
        await self.mouse(events.MouseUp, place, 1)

    async def hover(self, target):
        await self.mouse(events.MouseMove, target)

    async def drag(self, *targets):
        """Press on the first, move over the rest, and let go."""
        places = [self.find(target) if isinstance(target, str) else target for target in targets]
        await self.mouse(events.MouseDown, places[0], 1)
        for place in places[1:]:
            await self.mouse(events.MouseMove, place, 1)
        await self.mouse(events.MouseUp, places[-1], 1)

    async def scroll(self, target, down=True):
        await self.mouse(events.MouseScrollDown if down else events.MouseScrollUp, target)

    async def resize(self, *size):
        self.app.post_message(events.Resize(Size(*size), Size(*size)))
        await self.until(lambda: self.page.outer_size == size)

    async def until(self, condition):
        """Wait for some text to show, or for a function to return true."""
        holds = (lambda: condition in self.screen) if isinstance(condition, str) else condition
        deadline = time.monotonic() + PATIENCE
        while not holds():
            assert self.app.is_running, "the app has ended"
            assert time.monotonic() < deadline, f"{condition!r} never came:\n{self.screen}"
            await asyncio.sleep(0.005)
        await self.handled()

    async def settle(self):
        """Wait until bots, animations and background work are done."""
        await self.handled()
        for screen in self.app.screen_stack:
            if chair := getattr(screen, "chair", None):
                await chair.table.settled()
        await self.until(lambda: all(worker.is_finished for worker in self.app.workers))


async def _unless_it_crashes(app, doing):
    """Whatever is being waited for, a crash of the app is raised at once, with its traceback."""
    share_process(app)
    task, watch = asyncio.create_task(doing), asyncio.create_task(crashed(app))
    await asyncio.wait([task, watch], return_when=asyncio.FIRST_COMPLETED)
    watch.cancel()
    if crash := crash_of(app):
        task.cancel()
        task.add_done_callback(lambda _: task.cancelled() or task.exception())
        raise crash
    task.result()


def drive(app, script, size=(80, 24)):
    """Run `async def script(user)` against the app."""

    async def run():
        async with app.run_test(size=size, tooltips=True) as pilot:
            user = User(pilot)
            await user.handled()
            try:
                await script(user)
            finally:
                if app.hosting:
                    await app.hosting.close()

    asyncio.run(_unless_it_crashes(app, run()))


def before_snapshot(script=None):
    """A `run_before` for `snap_compare`, from `async def script(user)`."""

    async def run(user):
        await user.settle()
        if script:
            await script(user)
        await user.settle()

    return lambda pilot: _unless_it_crashes(pilot.app, run(User(pilot)))
