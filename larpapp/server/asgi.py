"""Flask behind a2wsgi, plus the one native endpoint for streams."""

import asyncio
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask

from larpapp.server.chores import doing, hear_other_writers
from larpapp.server.hub import Hub
from larpapp.server.replies import shared_with_own_stream
from larpapp.server.stream import LIVE_PATH, Streams
from larpapp.server.turns import Turns
from larpapp.web.limits import largest_body
from larpapp.web.pages import STREAMS_OFFERED

SECONDS_OF_SILENCE_IN_A_BODY = 30
_DEPARTURE = "larpapp.departure"
MOST_BYTES_HEARD_OUT = 32 * 1024 * 1024


class LiveApp:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.hub = Hub()
        self._pages = WSGIMiddleware(self._offer_streams, workers=8)
        self._streams = Streams(self._in_turn, self.hub)
        self._turns = Turns()
        app.extensions["gate"].listeners.append(self.hub.announce)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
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
            closing = [(b"connection", b"close")]
            await send({"type": "http.response.start", "status": 503, "headers": closing})
            await send({"type": "http.response.body"})
            return
        if body and not declared:
            headers.append((b"content-length", b"%d" % len(body)))

        async def whole_body() -> Any:
            return {"type": "http.request", "body": body}

        # With the body read, all that can still arrive is word that the phone has gone.
        departure = asyncio.ensure_future(receive())
        asked = scope | {"headers": headers, _DEPARTURE: departure}
        try:
            with shared_with_own_stream(self.hub, scope, send) as answer:
                await self._pages(asked, whole_body, answer)
        finally:
            departure.cancel()

    def _offer_streams(self, environ: Any, start_response: Any) -> Any:
        if environ["REQUEST_METHOD"] == "GET" and _has_gone(environ["asgi.scope"][_DEPARTURE]):
            # Phones give up on a busy server and ask again. Answering both, it never catches up.
            start_response("503 Service Unavailable", [])
            return []
        environ[STREAMS_OFFERED] = True
        return self._in_turn(environ, start_response)

    def _in_turn(self, environ: Any, start_response: Any) -> Any:
        with self._turns.taking_one():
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


def _has_gone(departure: "asyncio.Future[Any]") -> bool:
    return departure.done() and (
        departure.cancelled() or departure.result()["type"] == "http.disconnect"
    )
