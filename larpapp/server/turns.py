"""Letting short requests run one after another.

Python runs one thread at a time and changes thread at every query. Left to overlap, a few requests
all finish later than the last of them would have in a queue, and a move holds its lock far longer.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_TURN = 0.04  # nobody waits for a request that has run longer, such as an import


class Turns:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._began = 0.0

    @contextmanager
    def taking_one(self) -> Iterator[None]:
        while not (is_mine := self._lock.acquire(timeout=self._left())) and self._left():
            pass
        if is_mine:
            self._began = time.monotonic()
        try:
            yield
        finally:
            if is_mine:
                self._lock.release()

    def _left(self) -> float:
        return max(0, self._began + LONGEST_TURN - time.monotonic())
