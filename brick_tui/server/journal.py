"""The server's log, written so that a console which nobody reads cannot stop a game."""

import logging
import queue
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from logging.handlers import QueueHandler
from pathlib import Path

MAX_WAITING = 1000
STDERR = 2


class _Journal(QueueHandler):
    def handleError(self, record: logging.LogRecord) -> None:
        """The queue is full, so the line is dropped."""


@contextmanager
def journal(file: Path | int = STDERR) -> Iterator[None]:
    records: queue.Queue[logging.LogRecord | None] = queue.Queue(MAX_WAITING)
    handler = _Journal(records)
    handler.setFormatter(logging.Formatter("%(asctime)s %(message)s", "%Y-%m-%d %H:%M:%S"))

    def write_all() -> None:
        while record := records.get():
            with suppress(OSError), open(file, "ab", 0, closefd=file != STDERR) as output:
                output.write(f"{record.message}\n".encode(errors="replace"))

    # A `QueueListener` would wait for ever, as the process ends, for a write that is blocked.
    writer = threading.Thread(target=write_all, daemon=True)
    writer.start()
    logging.getLogger().addHandler(handler)
    logging.getLogger(__package__).setLevel(logging.INFO)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)
        with suppress(queue.Full):
            records.put_nowait(None)
        writer.join(1)
