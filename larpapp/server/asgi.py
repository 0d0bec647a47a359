"""The event loop's part of a request: moving its bytes. Flask and the disk are in threads."""

import asyncio
from typing import Any

from flask import Flask

from larpapp.server.background import doing, hear_other_writers
from larpapp.server.hub import Hub
from larpapp.server.stream import LIVE_PATH, Streams, keep_for_own_stream, until_gone
from larpapp.server.threads import Answer, Threads, answer_of, environ_of, send_whole
from larpapp.web.limits import is_slow, largest_body, view_at

SECONDS_OF_SILENCE_IN_A_BODY = 30
MOST_BYTES_HEARD_OUT = 32 * 1024 * 1024
# The status on which a phone that is still there sends its tap again.
_TRY_AGAIN = Answer(503, [("Connection", "close")])


class LiveApp:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.hub = Hub()
        self.active_clients: set[object] = set()  # those sent something since listen.py looked
        self._threads = Threads(app)
        self._streams = Streams(app, self._threads, self.hub)
        app.extensions["gate"].listeners.append(self.hub.announce)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        async def send_and_note(message: Any) -> None:
            await send(message)
            self.active_clients.add(scope["client"])

        async def receive_and_note() -> Any:
            self.active_clients.add(scope["client"])
            return await receive()

        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope["method"] == "GET" and scope["path"] == "/ping":  # so that it never queues
            headers = [("Cache-Control", "no-store"), ("Larp-Release", self.app.config["RELEASE"])]
            await send_whole(send_and_note, Answer(204, headers))
        elif scope["method"] == "GET" and LIVE_PATH.fullmatch(scope["path"]):
            await self._streams(scope, receive, send_and_note)
        else:
            await send_whole(send_and_note, await self._answer(scope, receive_and_note))

    async def _answer(self, scope: Any, receive: Any) -> Answer:
        """Flask gets a request only once it is whole, so a phone that stalls holds no thread."""
        view = view_at(self.app, scope["method"], scope["path"])
        headers = [pair for pair in scope["headers"] if pair[0] != b"transfer-encoding"]
        declared, largest = int(dict(headers).get(b"content-length", 0)), largest_body(view)
        # A proxy that is hung up on mid-upload reports a 502, on which the phone sends it again.
        will_hang_up = scope["http_version"] == "1.0" or (b"connection", b"close") in headers
        most_read = MOST_BYTES_HEARD_OUT if will_hang_up else largest
        body = b"" if declared > most_read else await _read_body(receive, largest, most_read)
        if body is None:
            return _TRY_AGAIN
        if body and not declared:
            headers.append((b"content-length", b"%d" % len(body)))
        environ = environ_of(scope | {"headers": headers}, body)

        def move() -> Answer:
            answer = answer_of(self.app, environ)
            keep_for_own_stream(self.hub, environ, answer)
            return answer

        def read() -> Answer:
            # Phones give up on a busy server and ask again; answering both, it falls behind.
            return _TRY_AGAIN if departure.done() else answer_of(self.app, environ)

        if scope["method"] == "POST" and is_slow(view):
            return await self._threads.run(move, is_slow=True)
        if scope["method"] == "POST":
            return await self._threads.run_move(move)
        departure = asyncio.create_task(until_gone(receive))
        try:
            return await self._threads.run(read, is_slow=is_slow(view))
        finally:
            departure.cancel()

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
