"""The Textual app under every page: it keeps the stack of pages, and hands them input in order."""

import asyncio
from collections.abc import Coroutine
from functools import partial
from inspect import isawaitable
from typing import TYPE_CHECKING, Any, cast

from rich.console import Console
from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size

from brick_tui.core.errors import BrickError
from brick_tui.ui.art.canvas import Action, Canvas
from brick_tui.ui.art.palette import Skin
from brick_tui.ui.kit.page import Message, Page
from brick_tui.ui.kit.stage import Stage

if TYPE_CHECKING:
    from brick_tui.ui.app import BrickApp

SMALLEST = Size(80, 24)
QUIT_KEYS = ("ctrl+c", "ctrl+q")
MAX_PASTE = 1000


class Shell(App[None]):
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    AUTO_FOCUS = None

    def __init__(self, skin: Skin, driver_class: type[Driver] | None = None) -> None:
        super().__init__(driver_class=driver_class)
        # The skin already suits the terminal. Rich must not judge by this process's own.
        self.console = Console(
            color_system="256",
            file=self.console.file,
            force_terminal=True,
            legacy_windows=False,
            _environ={},
        )
        self.skin = skin
        self.pages: list[Page] = []
        self.stage = Stage()
        self.canvas = Canvas(0, 0, skin)
        self._window = SMALLEST
        self._stale = False
        self._work: dict[asyncio.Task[None], Page] = {}
        self._closing_pages: list[Coroutine[Any, Any, None]] = []

    def get_default_screen(self) -> Stage:
        return self.stage

    @property
    def page(self) -> Page:
        return self.pages[-1]

    def open_page(self, page: Page) -> None:
        page.app = cast("BrickApp", self)
        self.pages.append(page)
        page.opened()
        self.redraw()

    def close_page(self, page: Page) -> None:
        """Close a page and any above it. The last page closing ends the app."""
        if page not in self.pages:
            return
        if page is self.pages[0]:
            self.exit()
            return
        while self.page is not page:
            self._dismiss(self.pages.pop())
        self.remove_page(page)

    def remove_page(self, page: Page) -> None:
        """Close one page, leaving any that it has opened above itself."""
        if page not in self.pages:
            return
        was_on_top = page is self.page
        self.pages.remove(page)
        self._dismiss(page)
        self.call_later(self._finish_closing)
        if was_on_top:
            self.page.uncovered()
        self.redraw()

    def _dismiss(self, page: Page) -> None:
        for task, owner in self._work.items():
            if owner is page and task is not asyncio.current_task():
                task.cancel()
        if closing := page.closed():
            self._closing_pages.append(closing)

    async def _finish_closing(self) -> None:
        while self._closing_pages:
            await self._closing_pages.pop(0)

    async def close_pages(self) -> None:
        """Let every page finish, which saves any game."""
        while self.pages:
            self._dismiss(self.pages.pop())
        await self._finish_closing()

    async def on_unmount(self) -> None:
        await self.close_pages()

    def spawn(self, page: Page, work: Coroutine[Any, Any, object]) -> "asyncio.Task[None]":
        task = asyncio.create_task(self._attempt(page, lambda: work))
        self._work[task] = page
        task.add_done_callback(partial(self._work_done, work))
        return task

    def _work_done(self, work: Coroutine[Any, Any, object], task: "asyncio.Task[None]") -> None:
        del self._work[task]
        work.close()  # it may have been cancelled before it began
        if task.cancelled():
            return
        if error := task.exception():
            self.call_later(_raise, error)
        self.redraw()

    async def _attempt(self, page: Page, action: Action) -> None:
        try:
            if isawaitable(result := action()):
                await result
        except BrickError as error:
            if self.pages:
                (page if page in self.pages else self.page).message = Message(str(error), True)

    @property
    def working(self) -> bool:
        """Whether any page has work in the background."""
        return bool(self._work)

    def redraw(self) -> None:
        if not self._stale:
            self._stale = True
            self.call_later(self._draw_if_stale)

    def _draw_if_stale(self) -> None:
        if self._stale:
            self.draw()

    @property
    def too_small(self) -> bool:
        return self._window.width < SMALLEST.width or self._window.height < SMALLEST.height

    def draw(self) -> None:
        self._stale = False
        if not self.pages:
            return
        self.canvas = canvas = Canvas(*self._window, self.skin)
        if self.too_small:
            advice = (
                f"This window is too small: {self._window.width}x{self._window.height}. "
                f"Make it at least {SMALLEST.width}x{SMALLEST.height} to play on."
            )
            canvas.paragraph(canvas.area.centred(34, 5), advice, bold=True, align="centre")
        else:
            base = max(index for index, page in enumerate(self.pages) if not page.overlay)
            for page in self.pages[base:]:
                canvas.zones.clear()
                page.draw(canvas)
        self.stage.show(canvas)

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and event.key in QUIT_KEYS:
            self.exit()
        elif isinstance(event, events.InputEvent | events.Paste):
            if self.pages and not self.too_small:
                await self._take_input(event)
        else:
            if isinstance(event, events.Resize):
                self._window = event.size
                self.draw()
            await super().on_event(event)

    async def _take_input(self, event: events.Event) -> None:
        await self._finish_closing()
        if isinstance(event, events.Key):
            printable = event.character if event.is_printable else None
            await self.press(printable or event.key)
        elif isinstance(event, events.Paste):
            for char in " ".join(event.text[:MAX_PASTE].split()):
                await self._attempt(self.page, partial(self.page.typed, char))
            self.draw()
        elif isinstance(event, events.MouseEvent):
            await self.point(event)

    async def press(self, key: str) -> None:
        page = self.page
        self._interrupt()
        if page is self.page:  # else skipping ahead has opened a page, which must be seen first
            await self._attempt(page, partial(self._answer, page, key))
        self.draw()

    def _interrupt(self) -> None:
        self.page.message = None
        self.page.interrupted()
        self._draw_if_stale()

    def _answer(self, page: Page, key: str) -> object:
        if page.typed(key):
            return None
        name = "space" if key == " " else key
        offered = page.keys()
        for spelling in (name, name.lower()):  # so that Caps Lock does no harm
            for candidate in offered:
                if spelling in candidate.names.split():
                    return candidate.action()
        if name == "escape" and len(self.pages) > 1:
            page.close()
        elif name in ("?", "f1") and not page.overlay:
            self.open_page(page.help())
        return None

    async def point(self, event: events.MouseEvent) -> None:
        page = self.page
        if isinstance(event, events.MouseDown) and event.button == 1:
            self._interrupt()
        self._draw_if_stale()
        for zone in self.canvas.zones_at(event.x, event.y) if page is self.page else ():
            action: Action | None = None
            if isinstance(event, events.MouseDown) and event.button == 1:
                action = zone.click
            elif isinstance(event, events.MouseMove):
                action = zone.drag if event.button == 1 else zone.hover
            elif zone.scroll and isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
                action = partial(zone.scroll, -1 if isinstance(event, events.MouseScrollUp) else 1)
            if action is not None:
                await self._attempt(self.page, action)
                self.draw()
                return
        if isinstance(event, events.MouseDown):
            self.draw()


def _raise(error: BaseException) -> None:
    raise error
