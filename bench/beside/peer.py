"""Installing boardgame.io, and pairs that play on it.

They speak socket.io over a bare WebSocket, so that all three servers meet the same light client
and the same schedule.
"""

import asyncio
import base64
import json
import secrets
import shutil
import subprocess
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bench.rig.server import Server
from bench.rig.wire import LOOPBACK, request

# Later releases of node-persist, which FlatFile uses, hold writes in a queue and slow the peer.
PACKAGES = ("boardgame.io@0.50.2", "node-persist@3.1.0")
_GAME = "/hand,"
_PING, _PONG, _JOIN, _EVENT = "2", "3", "40", "42"


def server(folder: Path) -> Server:
    if not shutil.which("npm"):
        raise RuntimeError("The peer needs Node.js and npm.")
    options = ["--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", "--silent"]
    subprocess.run(["npm", "install", *options, "--prefix", folder, *PACKAGES], check=True)
    script = shutil.copy(Path(__file__).with_name("peer_server.cjs"), folder)
    return Server(("node", str(script)), folder)


class Player:
    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self.writer = reader, writer
        self.updates: asyncio.Queue[tuple[float, str]] = asyncio.Queue()

    @classmethod
    async def join(cls, port: int, match: str, player_id: str) -> "Player":
        player = cls(*await asyncio.open_connection(LOOPBACK, port))
        headers = {
            "Host": LOOPBACK,
            "Connection": "Upgrade",
            "Upgrade": "websocket",
            "Sec-WebSocket-Version": "13",
            "Sec-WebSocket-Key": base64.b64encode(secrets.token_bytes(16)).decode(),
        }
        player.writer.write(request("GET", "/socket.io/?EIO=4&transport=websocket", headers))
        await player._reader.readuntil(b"\r\n\r\n")
        await player._receive()
        player._send(_JOIN + _GAME)
        await player._receive()
        player.emit("sync", match, player_id, None, 2)
        await player._receive()
        return player

    def emit(self, *event: object) -> None:
        self._send(_EVENT + _GAME + json.dumps(event))

    async def listen(self) -> None:
        while True:
            if (text := await self._receive()) == _PING:
                self._send(_PONG)
            elif text.startswith(f'{_EVENT}{_GAME}["update"'):
                self.updates.put_nowait((time.perf_counter(), text))

    def _send(self, text: str) -> None:
        """One text frame, under a mask of zeros."""
        size = len(text)
        length = bytes([0x80 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.writer.write(b"\x81" + length + bytes(4) + text.encode())

    async def _receive(self) -> str:
        size = (await self._reader.readexactly(2))[1]
        if size >= 126:
            size = int.from_bytes(await self._reader.readexactly(2 if size == 126 else 8))
        return (await self._reader.readexactly(size)).decode()


class Pair:
    def __init__(self, match: str, drawer: Player, holder: Player) -> None:
        self._match, self._drawer, self._holder = match, drawer, holder
        self._moves = 0

    async def _move(self, name: str, *arguments: int) -> tuple[float, str]:
        move = {"type": name, "args": arguments, "playerID": "0"}
        action = {"type": "MAKE_MOVE", "payload": move}
        self._drawer.emit("update", action, self._moves, self._match, "0")
        self._moves += 1
        await self._drawer.updates.get()
        return await self._holder.updates.get()

    async def request(self) -> None:
        await self._move("shuffle")

    async def pick(self) -> float:
        at, update = await self._move("pick", 1)
        assert '"card":null' not in update
        return at


@asynccontextmanager
async def playing(peer: Server, count: int) -> AsyncIterator[list[Pair]]:
    players, streams = [], []

    async def join(match: str, player_id: str) -> Player:
        players.append(player := await Player.join(peer.port, match, player_id))
        streams.append(group.create_task(player.listen()))  # at once, to answer its pings
        return player

    async with asyncio.TaskGroup() as group:
        matches = [secrets.token_hex(6) for _ in range(count)]
        yield [Pair(each, await join(each, "0"), await join(each, "1")) for each in matches]
        for player, stream in zip(players, streams, strict=True):
            stream.cancel()
            player.writer.close()
