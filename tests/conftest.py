import gc
import os
import signal
from functools import partial
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from brick_tui.cli import YOUNG_OBJECTS
from brick_tui.storage.home import Home

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
gc.set_threshold(YOUNG_OBJECTS)  # as the command does

# Started in the background or by nohup, the tests ignore these, and so would what they start.
for ending in (signal.SIGINT, getattr(signal, "SIGHUP", signal.SIGINT)):
    if signal.getsignal(ending) == signal.SIG_IGN:
        signal.signal(ending, lambda number, frame: None)


def pytest_runtest_setup(item):
    if os.name != "posix" and item.get_closest_marker("posix"):
        pytest.skip("needs a POSIX system")


def pytest_sessionfinish():
    # As it ends, pytest collects five times over. With the caches full, that outlasts the five
    # seconds after which a parallel worker is interrupted.
    gc.collect()
    gc.freeze()


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    """Games that are given no seed differ from each other, but not from run to run."""
    monkeypatch.setattr("brick_tui.match.record.new_seed", partial(Random(0).getrandbits, 128))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test plays in an empty home of its own, on an ordinary colour terminal."""
    root = tmp_path / "home"
    monkeypatch.setenv("BRICK_TUI_HOME", str(root))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.delenv("NO_COLOR", raising=False)
    return Home(root)
