"""From a tap at an Ace of Spades table to the last of its eight phones."""

import time
from collections.abc import Sequence

from bench.rig.games import add_game
from bench.rig.phone import Phone, awake
from bench.rig.schedule import until
from bench.rig.seeding import scratch_folder
from bench.rig.server import Server
from bench.table import Effort, Line, line, percentile

PHONES = 8
TAPS_A_SECOND = 5


async def taps(effort: Effort) -> list[Line]:
    with scratch_folder() as folder:
        cast = add_game(folder, tellers=PHONES - 1)
        async with Server.larpapp(folder) as server:
            phones = [Phone(server, person, "table") for person in (*cast.staff, *cast.players)]
            async with awake(phones):
                await _play(phones, draws=1)
                rounds = [await _play(phones, effort.seconds // 2) for _ in range(effort.rounds)]
    p50, p95 = ([percentile(times, share) for times in rounds] for share in (50, 95))
    return [
        line("Ace of Spades: a tap to all eight phones, p95", p95, "ms", 50, 15),
        line("… p50", p50, "ms"),
    ]


async def _play(phones: Sequence[Phone], draws: int) -> list[float]:
    director, times = phones[0], []
    steps = [(director, "draw"), *((phone, "turn") for phone in phones), (director, "close")]
    began = time.perf_counter()
    for place, (tapper, step) in enumerate(steps * draws, 1):
        form = await tapper.offered(f"ace/{step}", "dock")
        wanted = [(phone, f'data-version="{phone.screen.version + 1}"') for phone in phones]
        await until(due := began + place / TAPS_A_SECOND)
        await tapper.tap(form.path if step == "draw" else form)  # with no sides, everyone draws
        times.append((max([await phone.first_shown(mark) for phone, mark in wanted]) - due) * 1000)
    return times
