"""A progress bar on standard error, for terminals only."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from brick_tui.lab.drawing import bar

_REDRAW_SECONDS = 0.1


@contextmanager
def progress_bar(title: str, ascii_only: bool) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the fraction done. The line is wiped afterwards."""
    if not (sys.stderr and sys.stderr.isatty()) or os.environ.get("TERM") == "dumb":
        yield lambda done: None
        return
    started, drawn = monotonic(), -_REDRAW_SECONDS

    def show(done: float) -> None:
        nonlocal drawn
        elapsed = monotonic() - started
        if elapsed - drawn >= _REDRAW_SECONDS:
            drawn = elapsed
            left = f", {_duration(elapsed / done - elapsed)} left" if done and elapsed > 1 else ""
            _rewrite(f"{title} [{bar(done, 30, ascii_only)}] {done:.0%}{left}")

    try:
        show(0)
        yield show
    finally:
        _rewrite("")


def _rewrite(line: str) -> None:
    with suppress(OSError):  # the terminal has been closed
        width = os.get_terminal_size(sys.stderr.fileno()).columns or 80
        print(f"\r{line[: width - 1]}\x1b[K", end="", file=sys.stderr, flush=True)


def _duration(seconds: float) -> str:
    return f"{seconds:.0f} s" if seconds < 100 else f"{seconds / 60:,.0f} min"
