"""Answering taps and updates on the event loop itself, the wait for the disk included.

Handing such a request to a thread and back takes about as long as answering it. One that may take
long, or must talk to PostgreSQL, still gets a thread.
"""

import asyncio
import io
import time
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import closing
from typing import Any, NamedTuple

from a2wsgi.wsgi import build_environ
from flask import Flask

from larpapp.server.turns import Turns
from larpapp.store.database import BUSY_MILLISECONDS
from larpapp.store.lasting import Lender
from larpapp.web.limits import may_take_long
from larpapp.web.pages import STREAMS_OFFERED

Environ = dict[str, Any]
SECONDS_BETWEEN_LOOKS = 0.05


class Patience:
    """How many seconds' worth of later requests each kind lets go first."""

    NEWS = 0.0  # a move's update for the other phones, so that what was begun is finished
    TAP = 0.05
    CATCHING_UP = 0.25  # polls, pages and desks
    CONNECTING = 0.5
    ERRAND = 1.0  # nobody is watching for it


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


TOO_LATE = Answer(503, [], b"")


def environ_of(scope: Any, body: bytes = b"") -> Environ:
    stream: Any = io.BytesIO(body)
    environ: Environ = dict(build_environ(scope, stream))
    del environ["asgi.scope"]
    environ[STREAMS_OFFERED] = True
    return environ


def answer_of(app: Flask, environ: Environ) -> Answer:
    started: list[Any] = []

    def start_response(*status_and_headers: Any) -> Any:
        started.extend(status_and_headers)

    parts: Any = app(environ, start_response)
    with closing(parts):
        return Answer(int(started[0][:3]), started[1], b"".join(parts))


async def send_whole(send: Any, answer: Answer) -> None:
    headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in answer.headers]
    await send({"type": "http.response.start", "status": answer.status, "headers": headers})
    await send({"type": "http.response.body", "body": answer.body})


class QuickAnswers:
    def __init__(self, app: Flask, turns: Turns) -> None:
        self._app, self._turns = app, turns
        self._lender: Lender = app.extensions["lender"]
        # Apart, so that moves which wait for a lock leave threads for updates.
        self._readers, self._writers = ThreadPoolExecutor(2, "read"), ThreadPoolExecutor(6, "write")

    async def to(self, environ: Environ, patience: float, has_gone: Callable[[], bool]) -> Answer:
        if environ["REQUEST_METHOD"] != "GET":
            return await self._write(environ, patience)
        async with self._turns.taking_one(patience):
            if has_gone():
                # Phones give up on a busy server and ask again; answering both, it falls behind.
                return TOO_LATE
            return await self._answer(
                environ, self._readers, can_be_quick=self._lender.is_on_sqlite
            )

    async def _write(self, environ: Environ, patience: float) -> Answer:
        """While another writer has the lock, a tap waits out of turn, and in no thread.

        A writer that comes in the instant after the look does hold the loop up until it is done.
        """
        give_up_at = time.monotonic() + BUSY_MILLISECONDS / 1000
        while True:
            async with self._turns.taking_one(patience):
                is_locked = self._app.extensions["gate"].lock.locked()
                is_free = False if is_locked else self._lender.can_write_at_once()
                if is_free is not False or time.monotonic() > give_up_at:
                    return await self._answer(environ, self._writers, can_be_quick=bool(is_free))
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)

    async def _answer(self, environ: Environ, threads: Executor, *, can_be_quick: bool) -> Answer:
        if can_be_quick and not may_take_long(environ["PATH_INFO"]):
            return answer_of(self._app, environ)
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(threads, answer_of, self._app, environ)
