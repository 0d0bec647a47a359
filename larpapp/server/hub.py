"""The open streams of one process, and waking those that a move concerns."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import parse_qsl

# Phones beyond these keep playing, by polling.
MOST_STREAMS = 5_000
MOST_STREAMS_OF_A_SEAT = 100


class Update(NamedTuple):
    html: str
    version: int
    have: str  # the panels that a page holds once it has this
    pace: float  # the least time between updates of a page that can wait


def page_key(path: str, query: str) -> str:
    return f"{path}?{sorted(pair for pair in parse_qsl(query) if pair[0] != 'have')}"


@dataclass(eq=False)
class Listener:
    seat_id: str
    device: str
    page: str = ""
    version: int = -1  # the newest that it has sent
    wanted: int = -1  # the newest that it has heard of
    is_slow: bool = False
    reply: Update | None = None  # to its own page's last move, which need not be rendered again
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    farewell: str | None = None  # set to end the stream, with this event if not empty

    @property
    def has_news(self) -> bool:
        return self.wanted > self.version

    def end(self, farewell: str = "") -> None:
        self.farewell = farewell
        self.woken.set()


class Hub:
    """Use it from the event loop alone, but for `announce` and `find`."""

    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None
        self._count = 0

    def is_full(self) -> bool:
        return self._count >= MOST_STREAMS

    def is_crowded(self, listener: Listener) -> bool:
        """Counts only streams that were let in, so a stranger cannot use up a seat's share."""
        others = self._listeners[listener.seat_id]
        admitted = sum(each.version >= 0 and each.device != listener.device for each in others)
        return admitted >= MOST_STREAMS_OF_A_SEAT

    def add(self, listener: Listener) -> None:
        self._loop = asyncio.get_running_loop()
        self._listeners[listener.seat_id].add(listener)
        self._count += 1

    def remove(self, listener: Listener) -> None:
        self._listeners[listener.seat_id].discard(listener)
        self._count -= 1
        if not self._listeners[listener.seat_id]:
            del self._listeners[listener.seat_id]

    def find(self, seat_id: str, device: str, page: str) -> Listener | None:
        for each in tuple(self._listeners.get(seat_id, ())):
            if (each.device, each.page, each.farewell) == (device, page, None):
                return each
        return None

    def replace_older(self, listener: Listener) -> None:
        """A phone that vanished leaves a socket that can look open for many minutes."""
        for older in self._listeners[listener.seat_id]:
            if older is not listener and older.device == listener.device and older.version >= 0:
                older.end("replaced")

    def announce(self, versions: Mapping[str, int]) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.wake, versions)

    def wake(self, versions: Mapping[str, int]) -> None:
        for seat_id, version in versions.items():
            for listener in self._listeners.get(seat_id, ()):
                listener.wanted = max(listener.wanted, version)
                if listener.has_news:
                    listener.woken.set()

    def close(self) -> None:
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.end()
