"""Sending no more than a link carries in a moment, judged by what the client says it has taken.

The buffers along a slow link hold a minute of frames, and none of them says that it is full.
"""

import time
from collections import deque

RECEIPT_BYTES = 1024
LEAST_WINDOW = 4096
WINDOW_SECONDS = 0.3


class Pacing:
    def __init__(self) -> None:
        self.sent = 0
        self._asked = 0
        self._taken = 0
        self._lately: deque[tuple[float, int]] = deque()

    def send(self, size: int) -> bool:
        """Count bytes that go out, and say whether to ask for a receipt behind them."""
        self.sent += size
        if self.sent - self._asked < RECEIPT_BYTES:
            return False
        self._asked = self.sent
        return True

    def confirm(self, taken: int) -> None:
        if self._taken < taken <= self._asked:
            self._lately.append((time.monotonic(), taken - self._taken))
            self._taken = taken

    @property
    def behind(self) -> bool:
        long_ago = time.monotonic() - WINDOW_SECONDS
        while self._lately and self._lately[0][0] < long_ago:
            self._lately.popleft()
        waiting = self.sent - self._taken
        return waiting > LEAST_WINDOW and waiting > sum(size for _, size in self._lately)
