"""A table's time limit for a move."""

import asyncio
import math
import re
import time
from collections.abc import Callable
from contextvars import Context

from brick_tui.core.errors import SetupError
from brick_tui.core.text import count, quote

MINUTE, HOUR, DAY = 60, 3600, 86_400
LONGEST_LIMIT = 30 * DAY
USUAL_LIMITS = (0, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY, 7 * DAY)
_UNITS = {"day": DAY, "hour": HOUR, "minute": MINUTE, "second": 1}
_SPELLINGS = {
    **dict.fromkeys(("m", "min", "mins", "minute", "minutes"), MINUTE),
    **dict.fromkeys(("h", "hr", "hrs", "hour", "hours"), HOUR),
    **dict.fromkeys(("d", "day", "days"), DAY),
}


class MoveClock:
    """It goes by the calendar, so that it runs on while the game is put away."""

    def __init__(self, limit: int = 0, since: float | None = None) -> None:
        self.limit = limit
        """Seconds for a move, or 0 for as long as it takes."""
        self.since = since
        """When the wait for this move began, in seconds since 1970. None before the game does."""
        self._on_time_up: Callable[[], None] | None = None
        self._alarm: asyncio.TimerHandle | None = None

    @property
    def left(self) -> float | None:
        if not self.limit or self.since is None:
            return None
        return min(self.limit, max(0, self.since + self.limit - time.time()))

    def start(self, on_time_up: Callable[[], None]) -> None:
        self._on_time_up = on_time_up
        if self.limit:
            now = time.time()
            self.since = min(self.since or now, now)  # the computer's clock may have been put back
        self._set_alarm()

    def restart(self) -> None:
        if self.since is not None:
            self.since = time.time()
            self._set_alarm()

    def stop(self) -> None:
        self._on_time_up = None
        self._set_alarm()

    def _set_alarm(self) -> None:
        if self._alarm is not None:
            self._alarm.cancel()
        if self._on_time_up is not None and (left := self.left):
            loop = asyncio.get_running_loop()
            self._alarm = loop.call_later(left, self._ring, context=Context())

    def _ring(self) -> None:
        if self.left:
            self._set_alarm()  # the loop's clock has run ahead of the calendar
        elif self._on_time_up is not None:
            self._on_time_up()


def say_duration(seconds: float) -> str:
    """Such as "3 days", "90 minutes" or "45 seconds": exact if it is whole, else rounded."""
    whole = math.ceil(seconds)
    for unit, size in _UNITS.items():
        if (whole >= size and whole % size == 0) or whole >= 2 * size:
            return count(round(whole / size), unit)
    return "no time"


def read_time_limit(text: str) -> int:
    """Seconds, from such as "5m", "12h" or "3 days"."""
    if text.strip().lower() in ("0", "none", "off"):
        return 0
    found = re.fullmatch(r"([0-9]{1,6}) *([a-z]+)", text.strip().lower())
    seconds = int(found[1]) * _SPELLINGS.get(found[2], 0) if found else 0
    if not MINUTE <= seconds <= LONGEST_LIMIT:
        raise SetupError(
            f"{quote(text)} is not a time limit. Give minutes, hours or days, like 5m, 12h or 3d, "
            f"from 1 minute to {say_duration(LONGEST_LIMIT)}."
        )
    return seconds
