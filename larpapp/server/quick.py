"""Answering taps and updates on the event loop itself.

Handing such a request to a thread and back takes about as long as answering it. One that might
have to wait, for PostgreSQL or for another writer, still gets a thread.
"""

import asyncio
import io
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from typing import Any, NamedTuple

from a2wsgi.wsgi import build_environ
from flask import Flask

from larpapp.server.turns import Turns
from larpapp.store.lasting import Lender
from larpapp.web.pages import STREAMS_OFFERED

Environ = dict[str, Any]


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
    def __init__(self, app: Flask, turns: Turns, threads: Executor) -> None:
        self._app, self._turns, self._threads = app, turns, threads
        self._lender: Lender = app.extensions["lender"]

    async def to(self, environ: Environ, patience: float, has_gone: Callable[[], bool]) -> Answer:
        async with self._turns.taking_one(patience):
            is_read = environ["REQUEST_METHOD"] == "GET"
            if is_read and has_gone():
                # Phones give up on a busy server and ask again; answering both, it falls behind.
                return TOO_LATE
            may_wait = not (self._lender.is_in_use if is_read else self._lender.can_write_at_once())
            if may_wait:
                loop = asyncio.get_running_loop()
                return await loop.run_in_executor(self._threads, answer_of, self._app, environ)
            return answer_of(self._app, environ)
