"""What an organiser waits for: the server's start, an import, and the page of sheets to print."""

import asyncio
import csv
import io
import random
import sys
import time
import zipfile
from pathlib import Path

from openpyxl import Workbook

from bench.rig.games import add_game
from bench.rig.phone import Phone, accepted
from bench.rig.screen import form_in
from bench.rig.seeding import scratch_folder, sheet
from bench.rig.server import Server
from bench.rows.long_log import milliseconds_to_get
from bench.table import Effort, Line, line
from larpapp.rules.seattle.traits import ATTRIBUTES, SKILLS
from larpapp.sheets import MOST_CHARACTERS, write_cast

SECONDS_TO_IMPORT = {600: 2, min(6_000, MOST_CHARACTERS): None}
SECONDS_TO_PRINT = {60: 2, 600: None}
_BOUNDARY = "larpapp-bench"
# The system's count for a child includes the memory of the process that started it.
_SAYING_ITS_PEAK = """
import atexit, re, sys
atexit.register(lambda: print(re.findall(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[0]))
from larpapp.cli import main
main()
"""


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
    return lines + await _commands(effort)


async def _commands(effort: Effort) -> list[Line]:
    """Each is timed from the command's start to its exit."""
    lines, empty_row = [], b"<row>" + b"<c/>" * 1_000 + b"</row>"
    files = {
        "Reading 600 characters from .xlsx": _workbook(600),
        "Reading 600 stat blocks": _stat_blocks(600),
        "Refusing 2,001 characters in .xlsx": _workbook(MOST_CHARACTERS + 1),
        "Refusing 2,001 stat blocks": _stat_blocks(MOST_CHARACTERS + 1),
        "Refusing 1,000 × 1,000 styled blanks": _workbook(
            1, empty_row.replace(b"<c/>", b'<c s="0"/>') * 1_000
        ),
        "Refusing 5 million empty cells in .xlsx": _workbook(1, empty_row * 5_000),
        "Refusing 5 million empty cells in CSV": b"Name,Wits\n" + b"," * 5_000_000,
        "Refusing 100 MB in verify": b'{"format": 1, "entries": [' + b"{}," * 33_400_000,
    }
    with scratch_folder() as folder:
        for what, data in files.items():
            (file := folder / "file").write_bytes(data)
            command = ["verify"] if "verify" in what else ["import", "--dry-run"]
            runs = [await _run(command, file, "Refusing" in what) for _ in range(effort.rounds)]
            lines.append(line(what, [seconds for seconds, _ in runs], "s", 2))
            lines.append(line("… peak memory", [peak for _, peak in runs], "MB", 200))
    return lines


async def _run(command: list[str], file: Path, is_refused: bool) -> tuple[float, float]:
    began, pipe = time.perf_counter(), asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-c", _SAYING_ITS_PEAK, *command, file, stdout=pipe, stderr=pipe
    )
    said, complaint = await process.communicate()
    assert process.returncode == is_refused, complaint
    return time.perf_counter() - began, int(said.split()[-1]) / 1024


def _workbook(size: int, more_rows: bytes = b"") -> bytes:
    book, saved, file = Workbook(write_only=True), io.BytesIO(), io.BytesIO()
    page, text = book.create_sheet(), write_cast(sheet(f"Kindred {n}") for n in range(size))
    for row in csv.reader(io.StringIO(text.decode("utf-8-sig"))):
        page.append(row)
    book.save(saved)
    with zipfile.ZipFile(saved) as old, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</sheetData>", more_rows + b"</sheetData>"))
    return file.getvalue()


def _stat_blocks(size: int) -> bytes:
    """No two are alike, as a line that has been seen is not parsed again."""
    chance, blocks = random.Random(1), []
    for number in range(size):
        lists = {"Attributes": [*ATTRIBUTES], "Skills": chance.sample([*SKILLS], 10)}
        lists |= {"Disciplines": ["Auspex", "Celerity"], "Merits": ["Haven", "Barfly", "Herd"]}
        lines = (
            f"{label}: {', '.join(f'{name} {chance.randint(1, 5)}' for name in names)}"
            for label, names in lists.items()
        )
        blocks.append("\n".join([f"Kindred {number}", "Clan: Mekhet", *lines]))
    return "\n\n".join(blocks).encode()


async def seconds_to_import(desk: Phone, file: bytes) -> float:
    await desk.open()
    part = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="file"; filename="cast.csv"'
    body = f"{part}\r\n\r\n".encode() + file + f"\r\n--{_BOUNDARY}--\r\n".encode()
    kind = {"Content-Type": f"multipart/form-data; boundary={_BOUNDARY}"}
    began = time.perf_counter()
    preview = accepted(await desk.pool.send(desk.request("POST", "import", kind, body)), "import")
    form = form_in(preview.text, "import/confirm")
    assert form, "The preview offers no import."
    form.hidden.pop("entry", None)  # its names were not changed, and are not sent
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
