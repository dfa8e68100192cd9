"""The server's log, written so that a console which nobody reads cannot stop a game."""

import logging
import os
import queue
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

MAX_WAITING = 1000
STDERR = 2


class _Journal(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.lines: queue.Queue[str | None] = queue.Queue(MAX_WAITING)
        self.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):
            self.lines.put_nowait(self.format(record))

    def write_all(self) -> None:
        while (line := self.lines.get()) is not None:
            with suppress(OSError):
                os.write(STDERR, f"{line}\n".encode(errors="replace"))


@contextmanager
def journal() -> Iterator[None]:
    handler = _Journal()
    writer = threading.Thread(target=handler.write_all, daemon=True)
    writer.start()
    logging.getLogger().addHandler(handler)
    logging.getLogger(__package__).setLevel(logging.INFO)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        with suppress(queue.Full):
            handler.lines.put_nowait(None)
        writer.join(1)
