"""Where Flask runs: one thread for taps, updates and pages, and a few for work that is slow.

Python runs one thread at a time and changes thread at every query. Left to overlap, a few requests
all finish later than the last of them would have in a queue.
"""

import asyncio
import io
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from tempfile import SpooledTemporaryFile
from typing import IO, Any, NamedTuple, TypeVar

from a2wsgi.wsgi import build_environ
from flask import Flask

from larpapp.store.database import BUSY_MILLISECONDS
from larpapp.store.kept_rows import KeptRows
from larpapp.web.pages import STREAMS_OFFERED

Environ = dict[str, Any]
Result = TypeVar("Result")
SECONDS_BETWEEN_TRIES = 0.05
_CHUNK = 1024 * 1024


class Answer(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes = b""
    rest: IO[bytes] | None = None  # of a large download, so that a slow reader holds no thread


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
    spool = SpooledTemporaryFile(_CHUNK)  # noqa: SIM115 (send_whole closes it)
    with closing(parts):
        for part in parts:
            spool.write(part)
    is_large = spool.tell() > _CHUNK
    spool.seek(0)
    if is_large:
        return Answer(int(started[0][:3]), started[1], rest=spool)
    with spool:
        return Answer(int(started[0][:3]), started[1], spool.read())


async def send_whole(send: Any, answer: Answer) -> None:
    headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in answer.headers]
    await send({"type": "http.response.start", "status": answer.status, "headers": headers})
    if answer.rest:
        with answer.rest:
            while chunk := await asyncio.to_thread(answer.rest.read, _CHUNK):
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
    await send({"type": "http.response.body", "body": answer.body})


class Threads:
    def __init__(self, app: Flask) -> None:
        self._gate = app.extensions["gate"]
        self._kept_rows: KeptRows = app.extensions["kept_rows"]
        self._quick, self._slow = ThreadPoolExecutor(1, "quick"), ThreadPoolExecutor(8, "slow")

    async def run(self, job: Callable[[], Result], *, is_slow: bool = False) -> Result:
        threads = self._slow if is_slow else self._quick
        return await asyncio.get_running_loop().run_in_executor(threads, job)

    async def run_move(self, job: Callable[[], Answer]) -> Answer:
        """A move that has to wait for a lock does not do so in the thread that everyone needs."""
        give_up_at = time.monotonic() + BUSY_MILLISECONDS / 1000
        while self._kept_rows.is_on_sqlite and time.monotonic() < give_up_at:
            if answer := await self.run(lambda: job() if self._is_lock_free() else None):
                return answer
            await asyncio.sleep(SECONDS_BETWEEN_TRIES)
        return await self.run(job, is_slow=True)

    def _is_lock_free(self) -> bool:
        return not self._gate.lock.locked() and not self._kept_rows.is_another_writing()
