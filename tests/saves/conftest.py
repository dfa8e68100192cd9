import signal
from contextlib import contextmanager

import pytest

from brick_tui.storage.saves import SaveFolder


@pytest.fixture
def folder(home):
    return SaveFolder(home)


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def full_disk():
    """While it lasts, the system refuses to let any file grow past 100 bytes, even for root."""
    resource = pytest.importorskip("resource")

    @contextmanager
    def full():
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        handler = signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
        try:
            yield
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
            signal.signal(signal.SIGXFSZ, handler)

    return full
