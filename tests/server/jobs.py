"""Jobs for worker processes, which must be able to import them quickly."""

import os
import time

from brick_tui.core.errors import SetupError


def wait_for(path):
    deadline = time.monotonic() + 60
    while not path.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    return "done"


def priority():
    return os.nice(0)


def refuse():
    raise SetupError("Not that way.")
