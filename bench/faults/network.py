"""A phone on the worst wifi. Every tap is sent, under one key, until it is answered."""

import asyncio
from contextlib import suppress
from random import Random

from bench.faults.record import Record
from bench.rig.phone import SECONDS_UNTIL_STUCK, Patience, Phone
from bench.rig.seeding import Person
from bench.rig.server import Server
from bench.rig.wire import Connection, Reply

CHANCE_OF_EACH_FAULT = 0.06
CHANCE_OF_A_STALL = 0.03


class UnluckyPhone(Phone):
    # Back at once after each kill, but slow to pile polls on a server that is only starting.
    patience = Patience(first_event=30, poll=30, retry=0.1, reconnect=0.05)

    def __init__(
        self, server: Server, person: Person, page: str, record: Record, chance: Random
    ) -> None:
        super().__init__(server, person, page)
        self.record = record
        self._chance = chance

    def show(self, html: str) -> None:
        self.record.note_cards(html)
        super().show(html)

    def _suffers(self, fault: str, chance: float = CHANCE_OF_EACH_FAULT) -> bool:
        happens = self._chance.random() < chance
        self.record.faults[fault] += happens
        return happens

    async def deliver(self, path: str, body: bytes) -> Reply:
        if self._suffers("stalled streams", CHANCE_OF_A_STALL):
            self._stall(self._chance.uniform(0, 1), is_cut=self._chance.random() < 0.5)
        if self._suffers("dropped replies"):
            await self._send_unheard(path, body)
        if self._suffers("connections cut"):
            await self._send_and_cut(path, body, self._chance.choice((len(body) // 2, 0)))
        if self._suffers("requests doubled"):
            self.meanwhile(self._send_unheard(path, body))
        if self._suffers("requests repeated late"):
            self.meanwhile(self._send_unheard(path, body, after=self._chance.uniform(0, 3)))
        async with asyncio.timeout(SECONDS_UNTIL_STUCK):
            while True:
                with suppress(OSError):
                    return await super().deliver(path, body)
                await asyncio.sleep(self.patience.retry)

    async def _send_unheard(self, path: str, body: bytes, after: float = 0) -> None:
        await asyncio.sleep(after)
        with suppress(OSError):
            await super().deliver(path, body)

    async def _send_and_cut(self, path: str, body: bytes, bytes_lost: int) -> None:
        with suppress(OSError):
            connection = await Connection.to(self.server.port)
            whole = self.move(path, body)
            connection.transport.write(whole[: len(whole) - bytes_lost])
            connection.transport.close()

    def _stall(self, seconds: float, *, is_cut: bool) -> None:
        """What was held up then comes late, after newer replies, or never."""
        if self.stream and not (transport := self.stream.transport).is_closing():
            transport.pause_reading()
            ending = transport.abort if is_cut else transport.resume_reading
            asyncio.get_running_loop().call_later(seconds, ending)
