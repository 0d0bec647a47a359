"""Pairs that play on the floor's server."""

import asyncio
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bench.rig.phone import FORM_ENCODED
from bench.rig.server import Server
from bench.rig.wire import LOOPBACK, Pool, event_reader, request


def server(folder: Path) -> Server:
    return Server((sys.executable, "-m", "bench.beside.floor_server", str(folder)), folder)


class Pair:
    def __init__(self, floor: Server, name: str) -> None:
        self._name = name
        self.pool = Pool(lambda: floor.port)
        self.heard: asyncio.Queue[float] = asyncio.Queue()

    async def listen(self) -> None:
        take = event_reader(lambda *_: self.heard.put_nowait(time.perf_counter()))
        await self.pool.send(request("GET", f"/live/{self._name}", {"Host": LOOPBACK}), take)

    async def request(self) -> None:
        await self.pick()

    async def pick(self) -> float:
        headers = {"Host": LOOPBACK, "Content-Type": FORM_ENCODED}
        await self.pool.send(request("POST", "/move", headers, f"to={self._name}&words=7".encode()))
        return await self.heard.get()


@asynccontextmanager
async def playing(floor: Server, count: int) -> AsyncIterator[list[Pair]]:
    pairs = [Pair(floor, str(place)) for place in range(count)]
    async with asyncio.TaskGroup() as group:
        streams = [group.create_task(pair.listen()) for pair in pairs]
        for pair in pairs:
            await pair.heard.get()
        yield pairs
        for pair, stream in zip(pairs, streams, strict=True):
            stream.cancel()
            pair.pool.close()
