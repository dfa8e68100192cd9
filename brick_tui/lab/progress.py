"""A progress bar on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn


@contextmanager
def progress_bar(title: str, ascii_only: bool) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the fraction done. Only a terminal sees it, and not after."""
    console = Console(stderr=True)
    columns = title, "" if ascii_only else BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    hidden = not console.is_interactive
    # Refreshing by itself would start a thread before the workers are forked.
    with Progress(
        *columns, console=console, transient=True, auto_refresh=False, disable=hidden
    ) as bar:
        task = bar.add_task(title, total=1)
        yield lambda done: bar.update(task, completed=done, refresh=True)
