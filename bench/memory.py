"""The server's memory over a long run, with phones coming and going."""

import asyncio
import secrets
import statistics
import time
from collections import Counter
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from bench.rig.pair import Pair
from bench.rig.phone import Patience, Phone, awake
from bench.rig.seeding import Person, add_court, add_table, opened, scratch_folder
from bench.rig.server import Server
from bench.rig.wire import Connection

PAIRS = 10
SAMPLES = 120
# Nothing here is timed, so a busy machine should only slow the visits down.
_PATIENCE = Patience(first_event=60, silence=60, poll=60, retry=30)
# SQLite's page caches go on filling as the log grows, up to 2 MB for each connection.
MOST_MEGABYTES_GAINED = 3


class Sample(NamedTuple):
    megabytes: float
    open_files: int


@dataclass
class Report:
    minutes: float
    samples: list[Sample]
    done: Counter[str]
    errors: str

    def tenth(self, which: int) -> Sample:
        part = self.samples[(which - 1) * SAMPLES // 10 : which * SAMPLES // 10]
        megabytes, files = zip(*part, strict=True)
        return Sample(statistics.median(megabytes), statistics.median_low(files))

    @property
    def gain(self) -> float:
        return self.tenth(10).megabytes - self.tenth(5).megabytes

    @property
    def passed(self) -> bool:
        return self.gain <= MOST_MEGABYTES_GAINED and not self.errors

    def __str__(self) -> str:
        tenths = {self.minutes * which / 10: self.tenth(which) for which in range(1, 11)}
        done = ", ".join(f"{count:,} {what}" for what, count in sorted(self.done.items()))
        lines = [
            "| Minute |" + "".join(f" {minute:g} |" for minute in tenths),
            "|---" * 11 + "|",
            "| MB |" + "".join(f" {each.megabytes:.1f} |" for each in tenths.values()),
            "| Open files |" + "".join(f" {each.open_files} |" for each in tenths.values()),
            "",
            f"{done}. The second half gained {self.gain:.1f} MB, where flat means at most "
            f"{MOST_MEGABYTES_GAINED}: {'met' if self.passed else '**missed**'}.",
        ]
        return "\n".join([*lines, self.errors]).rstrip()


async def run(minutes: float) -> Report:
    done: Counter[str] = Counter()
    samples = []
    with scratch_folder() as folder:
        with opened(folder):
            court, table = add_court(2 * PAIRS), add_table(5)
        async with Server.larpapp(folder) as server, asyncio.TaskGroup() as group:
            visitors = [_Visitor(server, Random(seed), done) for seed in range(PAIRS + 4)]
            pairs = zip(court.players[::2], court.players[1::2], strict=True)
            visits = [visitors.pop().play(*pair) for pair in pairs]
            visits += [visitors.pop().watch(person) for person in court.staff]
            visits.append(visitors.pop().tell([*table.staff, *table.players]))
            tasks = [group.create_task(visit) for visit in visits]
            began = time.monotonic()
            for place in range(1, SAMPLES + 1):
                await asyncio.sleep(began + 60 * minutes * place / SAMPLES - time.monotonic())
                samples.append(Sample(server.megabytes(), server.open_files()))
            for task in tasks:
                task.cancel()
        return Report(minutes, samples, done, server.errors.read_text())


@dataclass
class _Visitor:
    server: Server
    chance: Random
    done: Counter[str]

    async def play(self, *people: Person) -> None:
        while True:
            await self._pause(20)
            phones = [await self._arrive(person, "play") for person in people]
            async with awake(phones):
                for _ in range(self.chance.randint(1, 4)):
                    await Pair(*phones).whole_test()
                    self.done["tests"] += 1
                    await self._pause(15)
                await phones[0].get(self.chance.choice(("sheet", "log", "narrator", "menu")))
            await self._leave(phones)

    async def watch(self, person: Person) -> None:
        while True:
            page = self.chance.choice(("desk", "desk", "desk?search=pistol", "cast", "fairness"))
            phone = await self._arrive(person, page)
            async with awake([phone]):
                await self._pause(40)
            await self._leave([phone])
            await self._pause(40)

    async def tell(self, people: list[Person]) -> None:
        while True:
            phones = [await self._arrive(person, "table") for person in people]
            async with awake(phones):
                await phones[0].tap("ace/draw")
                for phone in reversed(phones):
                    await phone.tap(await phone.offered("ace/turn", "dock"))
                    await self._pause(5)
                await phones[0].tap(await phones[0].offered("ace/close", "dock"))
                self.done["draws of Ace of Spades"] += 1
            await self._leave(phones)

    async def _pause(self, longest: float) -> None:
        await asyncio.sleep(self.chance.uniform(0, longest))

    async def _arrive(self, person: Person, page: str) -> Phone:
        """As a device that the server has never seen."""
        phone = Phone(self.server, person._replace(cookie=secrets.token_urlsafe(32)), page)
        phone.patience = _PATIENCE
        await phone.tap(f"/in/{person.sign_in_code}")
        self.done["visits"] += 1
        return phone

    async def _leave(self, phones: list[Phone]) -> None:
        for phone in phones:
            if self.chance.random() < 1 / 3:
                await self._leave_a_stream_unread(phone)
            else:
                await phone.tap("sign-out")
            phone.pool.close()

    async def _leave_a_stream_unread(self, phone: Phone) -> None:
        """A phone that walks out of range closes nothing, until TCP gives up on it."""
        stream = await Connection.to(self.server.port)
        stream.transport.pause_reading()
        stream.transport.write(phone.stream_request())
        asyncio.get_running_loop().call_later(60, stream.transport.abort)
        self.done["abandoned streams"] += 1
