"""What an organiser waits for: the server's start, an import, and the page of sheets to print."""

import time

from bench.rig.games import add_game
from bench.rig.phone import Phone, accepted
from bench.rig.screen import form_in
from bench.rig.seeding import scratch_folder, sheet
from bench.rig.server import Server
from bench.rows.long_log import milliseconds_to_get
from bench.table import Effort, Line, line
from larpapp.sheets import MOST_CHARACTERS, write_cast

SECONDS_TO_IMPORT = {600: 2, min(6_000, MOST_CHARACTERS): None}
SECONDS_TO_PRINT = {60: 2, 600: None}
_BOUNDARY = "larpapp-bench"


async def start(effort: Effort) -> list[Line]:
    """The first start of all is not counted: it compiles what installing would have."""
    new: list[float] = []
    again: list[float] = []
    for _ in range(1 + effort.rounds):
        with scratch_folder() as folder:
            for times in (new, again):
                began = time.perf_counter()
                async with Server.larpapp(folder):
                    times.append(time.perf_counter() - began)
    return [
        line("Start to first page", again[1:], "s", 1.5, 0.7),
        line("Start to first page, making the data folder", new[1:], "s", 1.5, 0.7),
    ]


async def importing(effort: Effort) -> list[Line]:
    lines = []
    with scratch_folder() as folder:
        casts = {
            size: [add_game(folder) for _ in range(effort.rounds)] for size in SECONDS_TO_IMPORT
        }
        async with Server.larpapp(folder) as server:
            for size in SECONDS_TO_IMPORT:
                file = write_cast([sheet(f"Kindred {n:04}") for n in range(size)])
                desks = [Phone(server, cast.staff[0], "import") for cast in casts[size]]
                times = [await seconds_to_import(desk, file) for desk in desks]
                what = f"Import of {size:,} characters, previewed and saved"
                lines.append(line(what, times, "s", SECONDS_TO_IMPORT[size]))
    return lines


async def seconds_to_import(desk: Phone, file: bytes) -> float:
    await desk.open()
    part = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="cast.csv"'
    body = f"{part}\r\n\r\n".encode() + file + f"\r\n--{_BOUNDARY}--\r\n".encode()
    kind = {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
    began = time.perf_counter()
    preview = accepted(await desk.pool.send(desk.request("POST", "import", kind, body)), "import")
    form = form_in(preview.text, "import/confirm")
    assert form, "The preview offers no import."
    saved = await desk.tap(form, role="player")
    desk.pool.close()
    return saved.at - began


async def printing(effort: Effort) -> list[Line]:
    lines = []
    with scratch_folder() as folder:
        casts = {size: add_game(folder, size) for size in SECONDS_TO_PRINT}
        for size, cast in casts.items():
            times = []
            # A new server each time, so that no cache of QR codes flatters the figure.
            for _ in range(effort.rounds):
                async with Server.larpapp(folder) as server:
                    desk = Phone(server, cast.staff[0])
                    times.append(await milliseconds_to_get(desk, "print/sheets") / 1000)
            lines.append(
                line(f"The print page for {size} sheets", times, "s", SECONDS_TO_PRINT[size])
            )
    return lines
