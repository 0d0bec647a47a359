"""The heaviest things that staff do, and how long /ping waits meanwhile."""

import asyncio
import socket
import time
from collections.abc import Awaitable
from contextlib import ExitStack
from typing import NamedTuple

from bench.rig.pair import Hall, hall
from bench.rig.phone import Phone
from bench.rig.seeding import sheet
from bench.rig.wire import LOOPBACK
from bench.rows.long_log import LONG, PLAYERS, SHORT
from bench.rows.setting_up import seconds_to_import
from bench.table import Effort, Line, line
from larpapp.sheets import write_cast

SECONDS_FOR_A_COMBAT = {60: 0.3, 200: 1.0}
_SECONDS_BETWEEN_PINGS = 0.01
_STALLED_DOWNLOADS = 8


class Timed(NamedTuple):
    seconds: float
    longest_ping: float  # in milliseconds


async def _while_pinging(ours: Hall, work: Awaitable[object]) -> Timed:
    phone, began, waits = ours.players[-1], time.perf_counter(), [0.0]

    async def timed() -> float:
        await work
        return time.perf_counter() - began

    task = asyncio.create_task(timed())
    while not task.done():
        asked = time.perf_counter()
        waits.append((await phone.get("/ping")).at - asked)
        await asyncio.sleep(_SECONDS_BETWEEN_PINGS)
    return Timed(task.result(), max(waits) * 1000)


def _lines(what: str, rounds: list[Timed], target: float | None) -> list[Line]:
    return [
        line(what, [each.seconds for each in rounds], "s", target),
        line("… the longest /ping meanwhile", [each.longest_ping for each in rounds], "ms", 100),
    ]


async def combats(effort: Effort) -> list[Line]:
    lines = []
    for size, target in SECONDS_FOR_A_COMBAT.items():
        starts, draws = [], []
        for _ in range(effort.rounds):  # on a new server, where nobody has met anybody
            async with hall(size) as ours:
                desk, everyone = ours.desks[0], [each.person.seat_id for each in ours.players]
                await desk.open("combat")
                start = desk.tap("combat/enter", character=everyone)
                starts.append(await _while_pinging(ours, start))
                draws.append(await _while_pinging(ours, desk.tap("combat/draw")))
        lines += _lines(f"Starting a combat of {size}", starts, target)
        lines += _lines(f"Drawing for all {size}", draws, None)
    return lines


async def erasing(effort: Effort) -> list[Line]:
    async with hall(PLAYERS, LONG) as ours:
        rounds = [
            await _while_pinging(
                ours, ours.desks[0].tap(f"cast/{each.person.seat_id}/erase", understood="on")
            )
            for each in ours.players[: effort.rounds]
        ]
        peak = ours.server.megabytes(peak=True)
    what = "Erasing a player at 50,000 entries"
    return [*_lines(what, rounds, 3), line("… peak memory", [peak], "MB", 150)]


async def beside_slow_work(effort: Effort) -> list[Line]:
    imports, pages = [], []
    async with hall(PLAYERS, SHORT) as ours:
        for number in range(effort.rounds):
            file = write_cast([sheet(f"Guest {number} {n:04}") for n in range(600)])
            desk = Phone(ours.server, ours.desks[0].person, "import")
            imports.append(await _while_pinging(ours, seconds_to_import(desk, file)))
        for _ in range(effort.rounds):
            pages.append(await _while_pinging(ours, _page_beside_stalled_downloads(ours)))
    return [
        line("The longest /ping during an import", [e.longest_ping for e in imports], "ms", 100),
        line("… beside eight downloads, unread", [e.longest_ping for e in pages], "ms", 100),
    ]


async def _page_beside_stalled_downloads(ours: Hall) -> None:
    with ExitStack() as held:
        for _ in range(_STALLED_DOWNLOADS):
            stalled = held.enter_context(socket.socket())
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            stalled.connect((LOOPBACK, ours.server.port))
            stalled.sendall(ours.desks[0].request("GET", "log.json", {}))
        await asyncio.sleep(4)
        await asyncio.wait_for(ours.players[0].get("play"), 30)
