"""The server at full stretch: tests flat out, and a whole hall coming back at once."""

import asyncio
import math
import time

from bench.rig.pair import Hall, Pair, hall
from bench.rig.phone import awake
from bench.rows.picks import CROWD
from bench.table import Effort, Line, line

PAIRS_FLAT_OUT = 16
SECONDS_UNTIL_GIVING_UP = 30


async def flat_out(effort: Effort) -> list[Line]:
    """Any failed request fails the row."""

    async def play(pair: Pair, until: float) -> int:
        tests = 0
        while time.perf_counter() < until:
            await pair.whole_test()
            tests += 1
        return tests

    rates, costs = [], []
    async with hall(2 * PAIRS_FLAT_OUT) as ours, awake(ours.phones):
        await asyncio.gather(*(pair.whole_test() for pair in ours.pairs))
        for _ in range(effort.rounds):
            began, used = time.perf_counter(), ours.server.processor_seconds()
            tests = await asyncio.gather(*(play(p, began + effort.seconds) for p in ours.pairs))
            rates.append(sum(tests) / (time.perf_counter() - began))
            costs.append((ours.server.processor_seconds() - used) * 1000 / sum(tests))
    what = "Whole tests a second, flat out, none failed"
    return [
        line(what, rates, "", 50, 100, more_is_better=True),
        line("The server’s processor time for a whole test", costs, "ms", of_earlier=(1, 0.6)),
    ]


async def reconnecting(effort: Effort) -> list[Line]:
    async with hall(CROWD) as ours:
        async with awake(ours.players):
            pass
        times = []
        for hours in range(effort.rounds):
            times.append(await _come_back(ours, f"Dawn in {hours} hours"))
            if math.inf in times[-1]:
                break
    current, streaming = zip(*times, strict=True)
    return [
        line(
            "1,000 phones reconnecting at once, until all are current",
            current,
            "s",
            10,
            3,
            of_earlier=(1.3, None),
        ),
        line("… until all have their streams again", streaming, "s"),
    ]


async def _come_back(ours: Hall, missed: str) -> tuple[float, float]:
    """Seconds until all show what they missed, and until all have their streams again."""
    await ours.desks[0].tap("announce", text=missed)
    await asyncio.sleep(0.5)
    began, current = time.perf_counter(), math.inf
    for phone in ours.players:
        phone.wake(was_offline=True)
    try:
        async with asyncio.timeout(SECONDS_UNTIL_GIVING_UP):
            current = max([await phone.first_shown(missed) for phone in ours.players])
            for phone in ours.players:
                await phone.is_streaming.wait()
        return current - began, time.perf_counter() - began
    except TimeoutError:
        return current - began, math.inf
    finally:
        await asyncio.gather(*(phone.sleep() for phone in ours.players))
        await ours.desks[0].get("desk")  # which waits behind whatever the server has left to do
