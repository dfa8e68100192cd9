"""Claims on files. The system holds them, so they end with the process, however it ends."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from filelock import BaseFileLock

_WAIT_SECONDS = 2


class Claim:
    def __init__(self, lock_file: Path) -> None:
        self.lock_file = lock_file
        self._lock: BaseFileLock | None = None

    def take(self, wait: float = 0) -> bool:
        """False if someone else has it.

        Where no lock can be made, as in a read-only folder, nobody has it, and the next call
        tries again.
        """
        if self._lock is not None:
            return True
        from filelock import FileLock, Timeout  # slow to import, and listing saves needs no lock

        try:
            self.lock_file.parent.mkdir(parents=True, exist_ok=True)
            lock = FileLock(self.lock_file, thread_local=False)  # each write has its own thread
            lock.acquire(timeout=wait)
        except Timeout:
            return False
        except (OSError, NotImplementedError):
            return True
        self._lock = lock
        return True

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()
            self._lock = None


@contextmanager
def writing_alone(lock_file: Path) -> Iterator[None]:
    """Keep other writers out while a file is read, changed and written. Raises `ValueError`."""
    claim = Claim(lock_file)
    if not claim.take(_WAIT_SECONDS):
        raise ValueError("another program is writing it")
    try:
        yield
    finally:
        claim.release()
