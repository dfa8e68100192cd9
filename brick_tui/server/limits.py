"""How much a server gives its visitors."""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, replace
from typing import Any

from brick_tui.core.text import listing, quote
from brick_tui.server.errors import HostingError

LARGEST = 1_000_000


def _limit(default: int, meaning: str) -> Any:
    return field(default=default, metadata={"meaning": meaning})


@dataclass(frozen=True)
class Limits:
    connections: int = _limit(200, "connections at once")
    address_connections: int = _limit(20, "connections at once from one address")
    address_logins: int = _limit(30, "logins a minute from one address")
    wrong_codes: int = _limit(10, "wrong table codes a minute from one address")
    players: int = _limit(5000, "players with files on the server")
    tables: int = _limit(500, "shared tables")
    player_tables: int = _limit(20, "unfinished shared tables for one player")
    input_rate: int = _limit(50, "keys, clicks or lines a second from one screen")
    columns: int = _limit(250, "columns drawn")
    rows: int = _limit(80, "rows drawn")
    login_seconds: int = _limit(30, "seconds to log in")
    idle_seconds: int = _limit(3600, "seconds without input")
    bot_workers: int = _limit(4, "processes for bots and hints")
    lab_workers: int = _limit(1, "processes for the lab and reviews")
    job_seconds: int = _limit(60, "seconds for one piece of bot or lab work")
    lab_seconds: int = _limit(600, "seconds of lab work an hour for one player")


def describe_limits() -> list[tuple[str, int, str]]:
    """Each limit's name on the command line, its default and its meaning."""
    return [
        (limit.name.replace("_", "-"), getattr(Limits, limit.name), limit.metadata["meaning"])
        for limit in fields(Limits)
    ]


def read_limits(texts: Iterable[str]) -> Limits:
    """The limits, as changed by `--limit NAME=NUMBER` flags."""
    names = [name for name, _, _ in describe_limits()]
    limits = Limits()
    for text in texts:
        name, _, number = (part.strip() for part in text.lower().partition("="))
        if name.replace("_", "-") not in names:
            raise HostingError(f"There is no limit {quote(name)}. Use {listing(names, 'or')}.")
        if not (number.isdecimal() and len(number) < 10 and 1 <= int(number) <= LARGEST):
            raise HostingError(
                f"The limit {name} needs a whole number from 1 to {LARGEST:,}, like {name}=50."
            )
        limits = replace(limits, **{name.replace("-", "_"): int(number)})
    return limits


class Allowance:
    """An amount that is spent, and grows back at a steady rate."""

    def __init__(
        self, most: float, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._most = self._left = most
        self._per_second = per_second
        self._clock = clock
        self._counted = clock()

    @property
    def left(self) -> float:
        now = self._clock()
        self._left = min(self._most, self._left + (now - self._counted) * self._per_second)
        self._counted = now
        return self._left

    @property
    def untouched(self) -> bool:
        return self.left >= self._most

    def spend(self, amount: float = 1) -> float:
        """Spend it, into debt if need be, and return the seconds until any debt is paid."""
        self._left = self.left - amount
        return max(0.0, -self._left / self._per_second)


class Allowances:
    """One allowance for each address or player, forgotten once it has grown back."""

    def __init__(self, most: float, seconds: float) -> None:
        self._most = most
        self._seconds = seconds
        self._held: dict[str, Allowance] = {}
        self._tidy_at = 100

    def __getitem__(self, who: str) -> Allowance:
        if who not in self._held:
            if len(self._held) >= self._tidy_at:
                self._held = {key: one for key, one in self._held.items() if not one.untouched}
                self._tidy_at = 2 * len(self._held) + 100
            self._held[who] = Allowance(self._most, self._most / self._seconds)
        return self._held[who]
