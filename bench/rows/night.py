"""A large night at its peak, on this disk and on a slow one."""

import asyncio
import sys
from collections.abc import Sequence

from bench.rig.pair import hall
from bench.rig.phone import awake
from bench.rig.schedule import timed_picks
from bench.rig.seeding import scratch_folder
from bench.rig.server import LARPAPP, ROOT
from bench.table import Effort, Line, line, percentile

PHONES = 200
TESTS_A_SECOND = 5
MILLISECONDS_OF_A_SLOW_SYNC = 30
_LONGER = 4  # or a round has too few picks for a p95


async def _p95s(effort: Effort, launcher: Sequence[str]) -> list[float]:
    async with hall(PHONES, launcher=launcher) as ours, awake(ours.phones):
        return [
            percentile(
                await timed_picks(ours.pairs, _LONGER * effort.seconds, seed, TESTS_A_SECOND), 95
            )
            for seed in range(effort.rounds)
        ]


async def at_its_peak(effort: Effort) -> list[Line]:
    what = "A night of 200 phones, pick to the other phone, p95"
    return [line(what, await _p95s(effort, LARPAPP), "ms", of_earlier=(1.2, 0.5))]


async def on_a_slow_disk(effort: Effort) -> list[Line]:
    with scratch_folder() as folder:
        library, source = folder / "slow_disk.so", ROOT / "bench" / "rig" / "slow_disk.c"
        delay = f"-DMICROSECONDS={MILLISECONDS_OF_A_SLOW_SYNC * 1000}"
        compiler = await asyncio.create_subprocess_exec(
            "cc", "-shared", "-fPIC", delay, "-o", library, source, stdout=sys.stderr
        )
        if await compiler.wait():
            raise RuntimeError(f"{source} did not compile.")
        times = await _p95s(effort, ("env", f"LD_PRELOAD={library}", *LARPAPP))
    what = f"The same with {MILLISECONDS_OF_A_SLOW_SYNC} ms added to each fsync"
    return [line(what, times, "ms", aim=120, of_earlier=(1, None))]
