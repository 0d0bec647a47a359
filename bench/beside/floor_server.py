"""The least that this stack can do: a Flask route commits one row and pushes one line."""

import asyncio
import sqlite3
import sys
from pathlib import Path
from typing import Any

import uvicorn
from flask import Flask, request

from bench.rig.wire import LOOPBACK
from larpapp.server.listen import take_port
from larpapp.server.threads import answer_of, environ_of, send_whole


class Floor:
    def __init__(self, folder: Path) -> None:
        self._database = sqlite3.connect(folder / "floor.sqlite3")
        self._database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE move (words TEXT)"
        )
        self._streams: dict[str, asyncio.Queue[str]] = {}
        app = Flask(__name__)
        app.get("/")(lambda: "")
        app.post("/move")(self._move)
        self._app = app

    def _move(self) -> str:
        words = request.form["words"]
        with self._database:
            self._database.execute("INSERT INTO move VALUES (?)", (words,))
        self._streams[request.form["to"]].put_nowait(words)
        return words

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if not scope["path"].startswith("/live/"):
            body, more = b"", True
            while more:
                part = await receive()
                body, more = body + part.get("body", b""), part.get("more_body", False)
            return await send_whole(send, answer_of(self._app, environ_of(scope, body)))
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
