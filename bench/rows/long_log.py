"""What a long log costs: moves, the desk, and exports."""

import statistics
import time
from functools import partial

from bench.rig.pair import Hall, hall
from bench.rig.phone import Phone, accepted
from bench.rows.picks import alternate, each_round, playing
from bench.table import Effort, Line, line, ratios

PLAYERS = 60
SHORT, LONG = 5_000, 50_000
LOADS = 9
FLAT_MEGABYTES = 10
_PAGES = {
    "Desk": "desk",
    "Search for a name": "desk?search=0007",
    "Search that finds nothing": "desk?search=zeppelin",
    "Fairness": "fairness",
}


async def milliseconds_to_get(phone: Phone, path: str) -> float:
    began = time.perf_counter()
    return ((await phone.get(path)).at - began) * 1000


async def screens(effort: Effort) -> list[Line]:
    async with hall(PLAYERS, SHORT) as short, hall(PLAYERS, LONG) as long:
        briefly = Effort(rounds=2 * effort.rounds, seconds=2)  # so that both meet the same spells
        picks = await alternate(briefly, partial(playing, short), partial(playing, long))
        pages = {name: await _loads(effort, path, short, long) for name, path in _PAGES.items()}
    short_picks, long_picks = (each_round(rounds, 50) for rounds in picks)
    short_desk, long_desk = pages["Desk"]
    return [
        line(
            "A pick at 50,000 entries against 5,000", ratios(long_picks, short_picks), "×", 1.2, 1
        ),
        line("The desk at 50,000 against 5,000", ratios(long_desk, short_desk), "×", 1.2, 1),
        *(line(f"{name} at 5,000 entries", at[0], "ms", 100, 30) for name, at in pages.items()),
        *(line(f"… {name} at 50,000", at[1], "ms") for name, at in pages.items()),
    ]


async def _loads(effort: Effort, path: str, *halls: Hall) -> list[list[float]]:
    """For each hall, each round's median."""
    medians: list[list[float]] = [[] for _ in halls]
    for _ in range(effort.rounds):
        turns = [[await milliseconds_to_get(h.desks[0], path) for h in halls] for _ in range(LOADS)]
        for own, times in zip(medians, zip(*turns, strict=True), strict=True):
            own.append(statistics.median(times))
    return medians


async def exports(_effort: Effort) -> list[Line]:
    peaks = []
    for entries in (SHORT, LONG):
        async with hall(PLAYERS, entries) as ours:
            downloads = [await _export(ours.desks[0], kind) for kind in ("json", "csv", "md")]
            peaks.append(ours.server.megabytes(peak=True))
    what = "Exporting 50,000 entries: peak memory above that for 5,000"
    return [line(what, [peaks[1] - peaks[0]], "MB", FLAT_MEGABYTES), *downloads]


async def _export(desk: Phone, kind: str) -> Line:
    chunks: list[tuple[float, int]] = []
    began = time.perf_counter()
    reply = await desk.pool.send(
        desk.request("GET", f"log.{kind}", {}),
        lambda chunk: chunks.append((time.perf_counter(), len(chunk))),
    )
    accepted(reply, kind)
    first, megabytes = (chunks[0][0] - began) * 1000, sum(size for _, size in chunks) / 1e6
    what = f"… as .{kind} ({megabytes:.0f} MB, the first bytes in {first:.0f} ms)"
    return line(what, [reply.at - began], "s")
