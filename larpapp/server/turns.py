"""Letting requests run one after another, the most pressing first.

Python runs one thread at a time and changes thread at every query. Left to overlap, a few requests
all finish later than the last of them would have in a queue, and a move holds its lock far longer.
"""

import asyncio
import heapq
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

LONGEST_TURN = 0.1  # a longer request in a thread, such as an import, carries on beside the queue
MOST_LET_IN_BETWEEN_TURNS = 20


class Turns:
    """Use it from the event loop alone. The loop reads its sockets between any two turns."""

    def __init__(self) -> None:
        self._waiting: list[tuple[float, int, asyncio.Future[None]]] = []
        self._arrivals = 0
        self._is_taken = False

    def note_arrival(self) -> None:
        """Also for a request that is turned away without a turn: more may be behind it."""
        self._arrivals += 1

    @asynccontextmanager
    async def taking_one(self, patience: float) -> AsyncIterator[Callable[[], None]]:
        """Wait as if come `patience` seconds later, so that none starves. Gives a way to end it."""
        loop = asyncio.get_running_loop()
        called, is_over = loop.create_future(), False

        def end() -> None:
            nonlocal is_over
            if not is_over:
                is_over = True
                self._let_others_in()

        self.note_arrival()
        heapq.heappush(self._waiting, (time.monotonic() + patience, self._arrivals, called))
        if not self._is_taken:
            self._is_taken = True
            self._let_others_in()
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                end()
            raise
        overrun = loop.call_later(LONGEST_TURN, end)
        try:
            yield end
        finally:
            overrun.cancel()
            end()

    def _let_others_in(self, known: int = -1, rounds: int = MOST_LET_IN_BETWEEN_TURNS) -> None:
        """The loop accepts one connection each time round, and the rest would wait unseen."""
        if rounds and known != self._arrivals:
            asyncio.get_running_loop().call_soon(self._let_others_in, self._arrivals, rounds - 1)
        else:
            self._call_next()

    def _call_next(self) -> None:
        while self._waiting:
            if not (called := heapq.heappop(self._waiting)[2]).cancelled():
                called.set_result(None)
                return
        self._is_taken = False
