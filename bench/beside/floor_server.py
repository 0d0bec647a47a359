"""The least that this stack can do: a Flask route commits one row and pushes one line."""

import asyncio
import sqlite3
import sys
import threading
from pathlib import Path
from typing import Any

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask, request

from bench.rig.wire import LOOPBACK
from larpapp.server.listen import take_port


class Floor:
    _loop: asyncio.AbstractEventLoop

    def __init__(self, folder: Path) -> None:
        self._database = sqlite3.connect(folder / "floor.sqlite3", check_same_thread=False)
        self._database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE move (words TEXT)"
        )
        self._lock = threading.Lock()
        self._streams: dict[str, asyncio.Queue[str]] = {}
        app = Flask(__name__)
        app.get("/")(lambda: "")
        app.post("/move")(self._move)
        wsgi: Any = app
        self._pages = WSGIMiddleware(wsgi, workers=8)

    def _move(self) -> str:
        words = request.form["words"]
        with self._lock, self._database:
            self._database.execute("INSERT INTO move VALUES (?)", (words,))
        self._loop.call_soon_threadsafe(self._streams[request.form["to"]].put_nowait, words)
        return words

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not scope["path"].startswith("/live/"):
            return await self._pages(scope, receive, send)
        self._loop = asyncio.get_running_loop()
        lines = self._streams[scope["path"].removeprefix("/live/")] = asyncio.Queue()
        lines.put_nowait("open")
        await send({"type": "http.response.start", "status": 200, "headers": []})
        while True:
            event = f"event: update\ndata: {await lines.get()}\n\n".encode()
            await send({"type": "http.response.body", "body": event, "more_body": True})


if __name__ == "__main__":
    with take_port(LOOPBACK, 0) as listening:
        floor = Floor(Path(sys.argv[1]))
        config = uvicorn.Config(floor, log_level="warning", lifespan="off", timeout_keep_alive=75)
        print(f"http://{LOOPBACK}:{listening.getsockname()[1]}", flush=True)
        uvicorn.Server(config).run([listening])
