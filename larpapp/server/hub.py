"""The open streams of one process, and waking those that a move concerns."""

import asyncio
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(eq=False)
class Listener:
    seat_id: str
    device: str
    version: int = -1  # the newest that it has sent
    woken: asyncio.Event = field(default_factory=asyncio.Event)
    farewell: str | None = None  # set to end the stream, with this event if not empty

    def end(self, farewell: str = "") -> None:
        self.farewell = farewell
        self.woken.set()


class Hub:
    """Use it from the event loop alone, but for `announce`."""

    def __init__(self) -> None:
        self._listeners: defaultdict[str, set[Listener]] = defaultdict(set)
        self._loop: asyncio.AbstractEventLoop | None = None

    def __len__(self) -> int:
        return sum(map(len, self._listeners.values()))

    def add(self, listener: Listener) -> None:
        self._loop = asyncio.get_running_loop()
        self._listeners[listener.seat_id].add(listener)

    def remove(self, listener: Listener) -> None:
        self._listeners[listener.seat_id].discard(listener)
        if not self._listeners[listener.seat_id]:
            del self._listeners[listener.seat_id]

    def replace_older(self, listener: Listener) -> None:
        """A phone that vanished leaves a socket that can look open for many minutes."""
        for older in self._listeners[listener.seat_id]:
            if older is not listener and older.device == listener.device and older.version >= 0:
                older.end("replaced")

    def announce(self, versions: Mapping[str, int]) -> None:
        """Safe from any thread."""
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(self.wake, versions)

    def wake(self, versions: Mapping[str, int]) -> None:
        for seat_id, version in versions.items():
            for listener in self._listeners.get(seat_id, ()):
                if version > listener.version:
                    listener.woken.set()

    def close(self) -> None:
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.end()
