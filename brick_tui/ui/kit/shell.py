"""Hosts the pages that are not yet screens. It goes when the last of them has."""

import asyncio
from collections.abc import Coroutine
from functools import partial
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.screen import Screen

from brick_tui.ui.art.canvas import Canvas
from brick_tui.ui.base_app import BaseApp
from brick_tui.ui.kit.page import Message, Page
from brick_tui.ui.screens import navigation
from brick_tui.ui.screens.base import BrickScreen
from brick_tui.ui.widgets.picture import Drawing


class _Sheet(Drawing):
    def _act(self, event: events.MouseEvent, kind: str, *arguments: int) -> None:
        if action := next(filter(None, (getattr(z, kind) for z in self._zones(event))), None):
            self.screen.call_later(self.screen.act, partial(action, *arguments))  # type: ignore[attr-defined]


class PageScreen(BrickScreen[None], inherit_bindings=False):
    def __init__(self, page: Page) -> None:
        super().__init__()
        self.page = page
        self.sheet = _Sheet(self._draw)
        self._seen = False

    def compose(self) -> ComposeResult:
        yield self.sheet

    def _draw(self, canvas: Canvas) -> None:
        pages = [page for page in self.app.pages if isinstance(page, Page)]  # type: ignore[attr-defined]
        pages = pages[: pages.index(self.page) + 1] if self.page in pages else []
        base = max((index for index, page in enumerate(pages) if not page.overlay), default=0)
        for page in pages[base:]:
            canvas.zones.clear()
            page.draw(canvas)

    def say(self, text: str, warning: bool = False) -> None:
        self.page.message = Message(text, warning) if text else None
        self.sheet.redraw()

    async def act(self, action: Any) -> None:
        await self._attempt(action)
        self.sheet.redraw()

    def on_screen_resume(self) -> None:
        if self._seen:
            self.page.uncovered()
        self._seen = True
        self.sheet.redraw()

    async def on_unmount(self) -> None:
        if closing := self.page.closed():
            await closing

    async def on_paste(self, event: events.Paste) -> None:
        for char in event.text:
            await self.act(partial(self.page.typed, char))

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        self.page.message = None
        _ = self.sheet.canvas
        await self.act(partial(self._answer, event.character if event.is_printable else event.key))

    def _answer(self, key: Any) -> object:
        page = self.page
        if page.typed(key):
            return None
        name = "space" if key == " " else key
        for spelling in (name, name.lower()):
            for candidate in page.keys():
                if spelling in candidate.names.split():
                    return candidate.action()
        if name == "escape":
            page.close()
        elif name in ("?", "f1") and not page.overlay:
            page.app.open_page(page.help())
        return None


class Shell(BaseApp):
    @property
    def pages(self) -> list[Any]:
        return [getattr(screen, "page", screen) for screen in self.screen_stack]

    @property
    def page(self) -> Any:
        return self.pages[-1]

    def _as_meant(self, event: events.Key) -> events.Key:
        return event if isinstance(self.screen, PageScreen) else super()._as_meant(event)

    def open_page(self, page: Any) -> None:
        if isinstance(page, Screen):
            self.push_screen(page)
            return
        page.app = self
        self.push_screen(PageScreen(page))
        page.opened()

    def _host(self, page: Any) -> Any:
        return self.screen_stack[self.pages.index(page)]

    def close_page(self, page: Any) -> None:
        if page in self.pages:
            self._host(page).close()

    def remove_page(self, page: Any) -> None:
        if page in self.pages:
            host = self._host(page)
            if host is self.screen:
                host.close()
            else:
                self._screen_stack.remove(host)
                host.remove()

    async def close_pages(self) -> None:
        pass

    def spawn(self, page: Page, work: Coroutine[Any, Any, object]) -> "asyncio.Task[None]":
        host = self._host(page)

        async def run() -> None:
            await work
            self.redraw()

        return host.spawn(run())  # type: ignore[no-any-return]

    def redraw(self) -> None:
        if self.screen_stack and isinstance(self.screen, PageScreen):
            self.screen.sheet.redraw()

    def set_up(self, rules: Any = None) -> None:
        self.post_message(navigation.SetUp(rules))

    def play(self, *arguments: Any, **options: Any) -> None:
        self.post_message(navigation.Play(*arguments, **options))

    def replay(self, match: Any) -> None:
        self.post_message(navigation.Replay(match))
