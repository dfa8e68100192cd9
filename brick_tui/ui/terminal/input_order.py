"""Handing over keys and clicks one at a time, each once the last has had its effect.

Textual sends a key to whatever has the focus as it arrives, so one that is typed ahead of a new
screen would go to the old screen.
"""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Any

from textual import events
from textual.app import App
from textual.dom import DOMNode
from textual.errors import NoWidget
from textual.message_pump import MessagePump

from brick_tui.ui.textual_private import task_of

MOST_WAITING = 4096
MOST_BEFORE_A_LONG_PASTE = 16  # which bounds the memory that a visitor can fill
MOST_ROUNDS = 12  # an animation keeps some queues busy for as long as it lasts


class InputOrder:
    def __init__(self, app: App[Any], deliver: Callable[[events.Event], Awaitable[None]]) -> None:
        self._app = app
        self._deliver = deliver
        self._waiting: deque[events.Event] = deque()
        self._arrived = asyncio.Event()
        self.idle = True

    def add(self, event: events.Event) -> None:
        if self._waiting and type(event) is type(self._waiting[-1]) is events.MouseMove:
            self._waiting.pop()
        is_long = isinstance(event, events.Paste) and len(event.text) > MOST_WAITING
        if len(self._waiting) < (MOST_BEFORE_A_LONG_PASTE if is_long else MOST_WAITING):
            self._waiting.append(event)
            self._wake()

    def add_first(self, held_back: Iterable[events.Event]) -> None:
        self._waiting.extendleft(reversed(list(held_back)))
        self._wake()

    def _wake(self) -> None:
        self.idle = False
        self._arrived.set()

    async def run(self) -> None:
        while await self._arrived.wait():
            self._arrived.clear()
            await self.settle()
            while self._waiting:
                event = self._waiting.popleft()
                await self._deliver(event)
                await self.settle(event)
            self._arrived.clear()
            self.idle = True

    async def settle(self, event: events.Event | None = None) -> None:
        """Wait until an event has gone up to the app, and so has any message that it caused."""
        app, nodes = self._app, self._path(event)
        rounds_due = 0 if event is None else 2
        for _ in range(MOST_ROUNDS):
            if rounds_due <= 0 and all(_is_at_rest(node) for node in nodes):
                return
            for node in nodes:
                await self.caught_up(node)
            if not app.screen_stack:
                return
            before, nodes = nodes, self._path(event)
            rounds_due = rounds_due - 1 if nodes == before else 1

    @staticmethod
    async def caught_up(node: MessagePump) -> None:
        reached: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        if (task := task_of(node)) and node.call_later(_reach, reached):
            await asyncio.wait([reached, task], return_when=asyncio.FIRST_COMPLETED)

    def _path(self, event: events.Event | None) -> list[DOMNode]:
        if not self._app.screen_stack:
            return []
        screen = self._app.screen
        nodes = (screen.focused or screen).ancestors_with_self
        if isinstance(event, events.MouseEvent):
            with suppress(NoWidget):
                under = self._app.mouse_captured or screen.get_widget_at(event.x, event.y)[0]
                nodes = [node for node in under.ancestors_with_self if node not in nodes] + nodes
        return nodes


def _is_at_rest(node: DOMNode) -> bool:
    return not node.message_queue_size and getattr(node, "is_mounted", True) is not False


def _reach(reached: "asyncio.Future[None]") -> None:
    reached.set_result(None)
