"""A server in a process of its own, on a loopback port that it chooses."""

import asyncio
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Self

from bench.rig.wire import LOOPBACK, Pool, request

ROOT = Path(__file__).resolve().parents[2]
LARPAPP = (sys.executable, "-m", "larpapp")
SECONDS_TO_START = 120
_ADDRESS = re.compile(rb"http://127\.0\.0\.1:(\d+)")


def own_environment() -> dict[str, str]:
    """Without settings that point at someone's real games, or make each start compile afresh."""
    unwanted = ("LARPAPP_", "PYTHONDONTWRITEBYTECODE")
    return {name: value for name, value in os.environ.items() if not name.startswith(unwanted)}


class Server:
    """The command must print its address. The port is 0 while it is down."""

    tree = ROOT  # whose larpapp it runs
    _process: asyncio.subprocess.Process

    def __init__(self, command: Sequence[str], folder: Path) -> None:
        self.command = command
        self.errors = folder / "errors.txt"
        self.port = 0

    @classmethod
    def larpapp(cls, folder: Path, launcher: Sequence[str] = LARPAPP) -> Self:
        options = ("--host", LOOPBACK, "--port", "0", "--instance", str(folder))
        return cls((*launcher, "serve", *options), folder)

    async def start(self) -> None:
        """Returns once it has served a page."""
        with self.errors.open("ab") as errors:
            self._process = await asyncio.create_subprocess_exec(
                *self.command,
                cwd=self.tree,
                env=own_environment(),
                stdin=asyncio.subprocess.DEVNULL,
                stdout=asyncio.subprocess.PIPE,
                stderr=errors,
            )
        try:
            async with asyncio.timeout(SECONDS_TO_START):
                port = await self._printed_port()
                pool = Pool(lambda: port)
                page = await pool.send(request("GET", "/", {"Host": f"{LOOPBACK}:{port}"}))
                pool.close()
            if page.status != 200:
                raise RuntimeError(f"The first page got {page.status}:\n{self.errors.read_text()}")
        except BaseException:
            await self.kill()
            raise
        self.port = port

    async def _printed_port(self) -> int:
        assert self._process.stdout
        async for line in self._process.stdout:
            if address := _ADDRESS.search(line):
                return int(address[1])
        raise RuntimeError(f"The server did not start:\n{self.errors.read_text()}")

    async def kill(self) -> None:
        """SIGKILL."""
        self.port = 0
        if self._process.returncode is None:
            self._process.kill()
        await self._process.wait()

    async def __aenter__(self) -> Self:
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.kill()

    def megabytes(self, *, peak: bool = False) -> float:
        """Resident memory, from Linux."""
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split("VmHWM:" if peak else "VmRSS:")[1].split()[0]) * 1024 / 1e6

    def processor_seconds(self) -> float:
        user, system = Path(f"/proc/{self._process.pid}/stat").read_text().split()[13:15]
        return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")

    def open_files(self) -> int:
        return len(list(Path(f"/proc/{self._process.pid}/fd").iterdir()))
