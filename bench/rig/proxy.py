"""A stand-in for hall wifi: it delays every byte, and counts what passes."""

import asyncio
import re
from collections import Counter
from collections.abc import Callable
from typing import Self

from bench.rig.server import Server
from bench.rig.wire import LOOPBACK

_REQUEST = re.compile(rb"(?:GET|POST) \S+")
# Streams, polls, presence and refreshes of the offline kit, whose number depends on the clock.
_UPKEEP = re.compile(rb"(?is)GET (/live/|\S+/kit\?have=\w|.*\nLarp-Have:)|POST \S+/here ")


class Proxy:
    port: int

    def __init__(self, server: Server, round_trip: float) -> None:
        self._server, self._round_trip = server, round_trip
        self._links: set[asyncio.Task[None]] = set()
        self.requests: list[str] = []
        self.bytes_down: Counter[str] = Counter()  # by the path that was asked for

    async def __aenter__(self) -> Self:
        self._listener = await asyncio.start_server(self._accept, LOOPBACK, 0)
        self.port = self._listener.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *_: object) -> None:
        self._listener.close()
        for link in self._links:
            link.cancel()
        await asyncio.gather(*self._links, return_exceptions=True)

    def _accept(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._links.add(asyncio.create_task(self._link(reader, writer)))

    async def _link(self, from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        await asyncio.sleep(self._round_trip)  # TCP's handshake
        from_server, to_server = await asyncio.open_connection(LOOPBACK, self._server.port)
        is_counted, path = True, ""

        def note_request(data: bytes) -> None:
            nonlocal is_counted, path
            if (asked := _REQUEST.match(data)) and (is_counted := not _UPKEEP.match(data)):
                self.requests.append(asked[0].decode())
                path = self.requests[-1].split()[1].partition("?")[0]

        def note_reply(data: bytes) -> None:
            self.bytes_down[path] += len(data) if is_counted else 0

        await asyncio.gather(
            self._carry(from_phone, to_server, note_request),
            self._carry(from_server, to_phone, note_reply),
        )

    async def _carry(
        self,
        source: asyncio.StreamReader,
        sink: asyncio.StreamWriter,
        note: Callable[[bytes], None],
    ) -> None:
        def hand_over(data: bytes) -> None:
            if not sink.is_closing():
                sink.write(data)

        later = asyncio.get_running_loop().call_later
        try:
            while data := await source.read(1 << 16):
                note(data)
                later(self._round_trip / 2, hand_over, data)
            await asyncio.sleep(self._round_trip / 2)
        finally:
            sink.close()
