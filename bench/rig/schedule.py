"""Moves sent by the clock and timed from when they were due, so that a stall counts in full."""

import asyncio
import gc
import time
from collections.abc import Sequence
from random import Random
from typing import Protocol

from bench.rig.phone import SECONDS_UNTIL_STUCK

PICKS_A_SECOND = 20
SECONDS_TO_CHOOSE = 0.5
SECONDS_OF_WARMING = 1
# The event loop's timers are up to a millisecond late, which is much of the floor's whole time.
_SECONDS_OF_SPINNING = 0.0015


class Drawing(Protocol):
    async def request(self) -> None: ...

    async def pick(self) -> float:
        """Gives the time at which the opponent had it."""


async def until(moment: float) -> None:
    await asyncio.sleep(moment - time.perf_counter() - _SECONDS_OF_SPINNING)
    while time.perf_counter() < moment:
        await asyncio.sleep(0)


async def timed_picks(
    pairs: Sequence[Drawing], seconds: int, seed: int, rate: int = PICKS_A_SECOND
) -> list[float]:
    """Milliseconds. Each tap falls at random in its slot, so that none beats with a timer."""
    chance, began = Random(seed), time.perf_counter() + 0.1
    slots = [
        (
            began + (slot + chance.random()) / rate,
            began + (slot + chance.random()) / rate + SECONDS_TO_CHOOSE,
        )
        for slot in range((SECONDS_OF_WARMING + seconds) * rate)
    ]
    warm = slots[SECONDS_OF_WARMING * rate][1]
    times = []

    async def play(pair: Drawing, own: Sequence[tuple[float, float]]) -> None:
        for request_due, pick_due in own:
            await until(request_due)
            await pair.request()
            await until(pick_due)
            arrived = await pair.pick()
            if pick_due >= warm:
                times.append((arrived - pick_due) * 1000)

    gc.disable()  # or this process's pauses would be charged to the server
    try:
        async with asyncio.timeout(SECONDS_UNTIL_STUCK), asyncio.TaskGroup() as group:
            for place, pair in enumerate(chance.sample(pairs, len(pairs))):
                group.create_task(play(pair, slots[place :: len(pairs)]))
    finally:
        gc.enable()
    return times
