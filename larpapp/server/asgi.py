"""Sorting requests: streams, quick ones, and the rest, which reach Flask through a2wsgi."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask

from larpapp.server.chores import doing, hear_other_writers
from larpapp.server.hub import Hub
from larpapp.server.polls import Polls
from larpapp.server.quick import (
    TOO_LATE,
    Answer,
    Environ,
    Patience,
    QuickAnswers,
    environ_of,
    send_whole,
)
from larpapp.server.replies import shared_with_own_stream
from larpapp.server.stream import LIVE_PATH, Streams
from larpapp.server.turns import Turns
from larpapp.web.limits import largest_body
from larpapp.web.pages import STREAMS_OFFERED

SECONDS_OF_SILENCE_IN_A_BODY = 30
MOST_BYTES_HEARD_OUT = 32 * 1024 * 1024


class LiveApp:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.hub = Hub()
        self._turns = Turns()
        self._pages = WSGIMiddleware(self._offer_streams, workers=8)
        self._quick = QuickAnswers(app, self._turns)
        self._polls = Polls(self._quick)
        self._streams = Streams(self._quick, self.hub)
        app.extensions["gate"].listeners.append(self.hub.announce)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        self._turns.note_arrival()
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["method"] == "GET" and LIVE_PATH.fullmatch(scope["path"]):
            await self._streams(scope, receive, send)
        else:
            await self._answer(scope, receive, send)

    async def _answer(self, scope: Any, receive: Any, send: Any) -> None:
        """Flask gets a request only once it is whole, so a phone that stalls holds no thread."""
        headers = [pair for pair in scope["headers"] if pair[0] != b"transfer-encoding"]
        declared = int(dict(headers).get(b"content-length", 0))
        largest = largest_body(scope["path"])
        # A proxy that is hung up on mid-upload reports a 502, on which the phone sends it again.
        will_hang_up = scope["http_version"] == "1.0" or (b"connection", b"close") in headers
        most_read = MOST_BYTES_HEARD_OUT if will_hang_up else largest
        body = b"" if declared > most_read else await _read_body(receive, largest, most_read)
        if body is None:
            # The status on which a phone that is still there sends its tap again.
            await send_whole(send, Answer(503, [("Connection", "close")], b""))
            return
        if body and not declared:
            headers.append((b"content-length", b"%d" % len(body)))
        scope = scope | {"headers": headers}
        # With the body read, all that can still arrive is word that the phone has gone.
        departure = asyncio.ensure_future(receive()) if scope["method"] == "GET" else None
        has_gone = partial(_has_gone, departure)
        try:
            if _is_quick(scope):
                await self._answer_quickly(environ_of(scope, body), send, has_gone)
            else:
                await self._answer_in_a_thread(scope, body, send, has_gone)
        finally:
            if departure:
                departure.cancel()

    async def _answer_quickly(
        self, environ: Environ, send: Any, has_gone: Callable[[], bool]
    ) -> None:
        if "HTTP_LARP_HAVE" not in environ:
            await send_whole(send, await self._quick.to(environ, Patience.ERRAND, has_gone))
        elif environ["REQUEST_METHOD"] == "GET":
            await send_whole(send, await self._polls.answer(environ, has_gone))
        else:
            with shared_with_own_stream(self.hub, environ) as share:
                answer = await self._quick.to(environ, Patience.TAP, has_gone)
                await send_whole(send, answer)
                share(answer)

    async def _answer_in_a_thread(
        self, scope: Any, body: bytes, send: Any, has_gone: Callable[[], bool]
    ) -> None:
        async def whole_body() -> Any:
            return {"type": "http.request", "body": body}

        async def send_out_of_turn(message: Any) -> None:
            end_turn()  # a download on slow wifi holds nobody up
            await send(message)

        async with self._turns.taking_one(Patience.CATCHING_UP) as end_turn:
            if has_gone():
                await send_whole(send, TOO_LATE)
            else:
                await self._pages(scope, whole_body, send_out_of_turn)

    def _offer_streams(self, environ: Any, start_response: Any) -> Any:
        environ[STREAMS_OFFERED] = True
        return self.app(environ, start_response)

    async def _live(self, receive: Any, send: Any) -> None:
        await receive()
        with doing(self.app, hear_other_writers):
            await send({"type": "lifespan.startup.complete"})
            await receive()
        await send({"type": "lifespan.shutdown.complete"})


async def _read_body(receive: Any, largest: int, most_read: int) -> bytes | None:
    """Of one that is too large, just enough for Flask to refuse. None if the sender has gone."""
    body, read = bytearray(), 0
    while True:
        try:
            async with asyncio.timeout(SECONDS_OF_SILENCE_IN_A_BODY):
                message = await receive()
        except TimeoutError:
            return None
        if message["type"] == "http.disconnect":
            return None
        part = message.get("body", b"")
        body += part[: largest + 1 - len(body)]
        read += len(part)
        if read > most_read or not message.get("more_body"):
            return bytes(body)


def _is_quick(scope: Any) -> bool:
    """A seat's taps and polls, and what its phone asks by itself."""
    path, is_live = scope["path"], any(name == b"larp-have" for name, _ in scope["headers"])
    is_errand = path.endswith(("/here", "/kit"))
    is_download = "." in path
    return path.startswith("/s/") and (is_live or is_errand) and not is_download


def _has_gone(departure: "asyncio.Future[Any] | None") -> bool:
    if departure is None or not departure.done():
        return False
    return departure.cancelled() or departure.result()["type"] == "http.disconnect"
