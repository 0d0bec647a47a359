"""Server-Sent Events for a page: /live followed by the page's own address.

The stream asks the Flask app for an update of that page each time its seat is woken, so it holds
no thread and no database session while it waits.
"""

import asyncio
import io
import re
from concurrent.futures import Executor
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from a2wsgi.wsgi import build_environ
from flask import Flask
from werkzeug import Response
from werkzeug.http import parse_cookie

from larpapp.server.hub import Hub, Listener
from larpapp.web.access import DEVICE_COOKIE
from larpapp.web.pages import HAVE_HEADER, PACE_HEADER, VERSION_HEADER

LIVE_PATH = re.compile(r"/live(?P<page>/s/(?P<seat_id>\w+)/.*)")
SECONDS_BETWEEN_HEARTBEATS = 5

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),  # or nginx holds events back
]


async def stream(
    app: Flask, hub: Hub, renderers: Executor, scope: Any, receive: Any, send: Any
) -> None:
    live = LIVE_PATH.fullmatch(scope["path"])
    assert live
    if hub.is_full():
        await _refuse(send, 429, "The server has all the live pages that it can hold.")
        return
    body: Any = io.BytesIO()
    environ: dict[str, Any] = dict(build_environ(scope | {"path": live["page"]}, body))
    environ.pop("HTTP_ACCEPT_ENCODING", None)
    listener = Listener(live["seat_id"], parse_cookie(environ).get(DEVICE_COOKIE, ""))
    hub.add(listener)
    departure = asyncio.create_task(_notice_departure(receive, listener))
    try:
        await _send_updates(app, hub, renderers, environ, listener, send)
    finally:
        departure.cancel()
        hub.remove(listener)


async def _send_updates(
    app: Flask,
    hub: Hub,
    renderers: Executor,
    environ: dict[str, Any],
    listener: Listener,
    send: Any,
) -> None:
    async def say(event: str, text: str = "-", *, more: bool = True) -> None:
        data = "".join(f"data: {line}\n" for line in re.split(r"[\r\n]", text))
        body = f"event: {event}\n{data}\n".encode()
        await send({"type": "http.response.body", "body": body, "more_body": more})

    async def ask(have: str) -> Response:
        listener.woken.clear()
        asked = environ | {"HTTP_LARP_HAVE": have}
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(renderers, _update, app, asked, listener)

    # Every connection starts from the current state, so nothing depends on what was missed.
    update = await ask(parse_qs(environ["QUERY_STRING"]).get("have", [""])[0])
    if not _is_update(update):
        await _refuse(send, max(update.status_code, 400))
        return
    if hub.is_crowded(listener):
        await _refuse(send, 429, "This seat has too many live pages open.")
        return
    hub.replace_older(listener)
    await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
    while _is_update(update):
        listener.version = int(update.headers[VERSION_HEADER])
        await say("update", update.get_data(as_text=True))
        have, pace = update.headers[HAVE_HEADER], float(update.headers.get(PACE_HEADER, 0))
        del update  # a thousand waiting streams should not each hold a page
        while listener.farewell is None and not await _is_woken_soon(listener):
            await say("beat")
        if listener.farewell is not None:
            break
        if pace:
            await asyncio.sleep(pace)  # lets the phones go first, and gathers a burst into one
        update = await ask(have)
    await say(listener.farewell or "bye", more=False)


async def _refuse(send: Any, status: int, sentence: str = "") -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": sentence.encode()})


def _update(app: Flask, environ: dict[str, Any], listener: Listener) -> Response:
    if listener.farewell is not None:
        return Response(status=503)  # it left while this waited, and a busy server must catch up
    # From the very top, so that a proxy's headers count here as they do for the page.
    return Response.from_app(app, environ, buffered=True)


def _is_update(response: Response) -> bool:
    return response.status_code == 200 and HAVE_HEADER in response.headers


async def _is_woken_soon(listener: Listener) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS_BETWEEN_HEARTBEATS):
            await listener.woken.wait()
    return listener.woken.is_set()


async def _notice_departure(receive: Any, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.end()
