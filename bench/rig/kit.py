"""When a phone refreshes its offline kit, as in static/js/kit.js. It is a good part of the load."""

import asyncio
import json
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from urllib.parse import urlencode

from bench.rig.wire import Reply

SECONDS_OF_REST = 10
_DIGEST = re.compile(r'data-kit="(\w+)"')


class Kit:
    def __init__(self, path: str, send: Callable[[str, str], Awaitable[Reply]]) -> None:
        """`send` takes an address, and a form to post or none."""
        self._path, self._send = path, send
        self.face = ""
        self.hands: dict[str, list[int]] = {}
        self._digest = ""
        self.is_stale = asyncio.Event()

    async def fetch(self) -> None:
        self.is_stale.clear()
        with suppress(OSError):
            reply = await self._send(f"{self._path}?have={self._digest}", "")
            if digest := _DIGEST.search(reply.text):
                self._digest = digest[1]
            if "data-facts" in reply.text and not self.face:  # an earlier release deals none
                await self.top_up()

    async def top_up(self) -> None:
        held = urlencode({"face": self.face, "held": " ".join(self.hands)})
        reply = await self._send(self._path.replace("/kit", "/away/hands"), held)
        stock = json.loads(reply.text)
        self.face, self.hands = stock["face"], dict(stock["hands"])

    async def keep_fresh(self, rest_left: float) -> None:
        self.is_stale.clear()
        rested = time.perf_counter() + rest_left
        while self._digest:  # a mode with no kit has its rules kept, once
            await self.is_stale.wait()
            await asyncio.sleep(max(1, rested - time.perf_counter()))
            rested = time.perf_counter() + SECONDS_OF_REST
            await self.fetch()
