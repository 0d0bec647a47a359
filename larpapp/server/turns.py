"""Letting short requests run one after another.

Python runs one thread at a time and changes thread at every query. Left to overlap, a few requests
all finish later than the last of them would have in a queue, and a move holds its lock far longer.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

LONGEST_TURN = 0.1  # a longer request, such as an import, carries on while the queue moves again


class Turns:
    def __init__(self) -> None:
        self._turn = threading.Lock()
        self._changing_hands = threading.Lock()
        self._owner: object = None
        self._began = 0.0

    @contextmanager
    def taking_one(self) -> Iterator[None]:
        me = object()
        while True:
            is_free = self._turn.acquire(timeout=LONGEST_TURN)
            with self._changing_hands:
                is_overrun = self._owner and time.monotonic() - self._began >= LONGEST_TURN
                if is_free or is_overrun:
                    self._owner, self._began = me, time.monotonic()
                    break
        try:
            yield
        finally:
            with self._changing_hands:
                if self._owner is me:
                    self._owner = None
                    self._turn.release()
