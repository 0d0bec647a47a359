"""When a phone refreshes its offline kit, as in static/js/kit.js. It is a good part of the load."""

import asyncio
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bench.rig.wire import Reply

SECONDS_OF_REST = 10
_DIGEST = re.compile(r'data-kit="(\w+)"')


class Kit:
    def __init__(self, path: str, get: Callable[[str], Awaitable[Reply]]) -> None:
        self._path, self._get = path, get
        self._digest = ""
        self.is_stale = asyncio.Event()

    async def fetch(self) -> None:
        self.is_stale.clear()
        with suppress(OSError):
            if digest := _DIGEST.search(
                (await self._get(f"{self._path}?have={self._digest}")).text
            ):
                self._digest = digest[1]

    async def keep_fresh(self, rest_left: float) -> None:
        self.is_stale.clear()
        rested = time.perf_counter() + rest_left
        while self._digest:  # a mode with no kit has its rules kept, once
            await self.is_stale.wait()
            await asyncio.sleep(max(1, rested - time.perf_counter()))
            rested = time.perf_counter() + SECONDS_OF_REST
            await self.fetch()
