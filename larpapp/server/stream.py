"""Server-Sent Events for a page: /live followed by the page's own address.

The stream asks the Flask app for an update of that page each time its seat is woken, so it holds
no thread and no database session while it waits.
"""

import asyncio
import io
import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs
from wsgiref.types import WSGIApplication

from a2wsgi.wsgi import build_environ
from werkzeug import Response
from werkzeug.http import parse_cookie

from larpapp.server.hub import Hub, Listener, Update, page_key
from larpapp.web.access import DEVICE_COOKIE
from larpapp.web.pages import HAVE_HEADER, PACE_HEADER, VERSION_HEADER

LIVE_PATH = re.compile(r"/live(?P<page>/s/(?P<seat_id>\w+)/.*)")
SECONDS_BETWEEN_HEARTBEATS = 5
SECONDS_FOR_PHONES_TO_GO_FIRST = 0.025

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),  # or nginx holds events back
]


class Streams:
    def __init__(self, app: WSGIApplication, hub: Hub) -> None:
        self._app, self._hub = app, hub
        # Python runs one thread at a time, so more would only finish each update later.
        # Paced pages have their own, so that no phone queues behind a desk.
        self._prompt = ThreadPoolExecutor(1, "stream")
        self._paced = ThreadPoolExecutor(1, "paced-stream")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        live = LIVE_PATH.fullmatch(scope["path"])
        assert live
        if self._hub.is_full():
            await _refuse(send, 429, "The server has all the live pages that it can hold.")
            return
        body: Any = io.BytesIO()
        environ: dict[str, Any] = dict(build_environ(scope | {"path": live["page"]}, body))
        environ.pop("HTTP_ACCEPT_ENCODING", None)
        environ.pop("asgi.scope", None)
        device = parse_cookie(environ).get(DEVICE_COOKIE, "")
        page = page_key(live["page"], environ["QUERY_STRING"])
        listener = Listener(live["seat_id"], device, page)
        self._hub.add(listener)
        departure = asyncio.create_task(_notice_departure(receive, listener))
        try:
            await self._follow(environ, listener, send)
        finally:
            departure.cancel()
            self._hub.remove(listener)

    async def _follow(self, environ: dict[str, Any], listener: Listener, send: Any) -> None:
        # Every connection starts from the current state, so nothing depends on what was missed.
        have = parse_qs(environ["QUERY_STRING"]).get("have", [""])[0]
        update = await self._ask(environ, listener, have)
        if not isinstance(update, Update):
            return await _refuse(send, max(update, 400))
        if self._hub.is_crowded(listener):
            return await _refuse(send, 429, "This seat has too many live pages open.")
        self._hub.replace_older(listener)
        await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
        sent_at = 0.0
        while isinstance(update, Update):
            listener.version, have, pace = update.version, update.have, update.pace
            await _say(send, "update", update.html)
            update = 0  # a thousand waiting streams should not each hold a page
            while listener.farewell is None and not await _has_news_soon(listener):
                await _say(send, "beat")
            if pace and not listener.reply and listener.farewell is None:
                rest = sent_at + pace - time.monotonic()
                await asyncio.sleep(max(rest, SECONDS_FOR_PHONES_TO_GO_FIRST))
                sent_at = time.monotonic()
            if listener.farewell is None:
                reply, listener.reply = listener.reply, None
                update = reply or await self._ask(environ, listener, have, is_paced=bool(pace))
        return await _say(send, listener.farewell or "bye", more=False)

    async def _ask(
        self, environ: dict[str, Any], listener: Listener, have: str, *, is_paced: bool = False
    ) -> Update | int:
        """An update, or the status that came in its place."""

        def render() -> Update | int:
            if listener.farewell is not None:
                return 503  # it left while this waited, and a busy server must catch up
            # From the very top, so that a proxy's headers count here as they do for the page.
            asked = environ | {"HTTP_LARP_HAVE": have}
            response = Response.from_app(self._app, asked, buffered=True)
            return update_in(response) or response.status_code

        threads = self._paced if is_paced else self._prompt
        return await asyncio.get_running_loop().run_in_executor(threads, render)


def update_in(response: Response) -> Update | None:
    if response.status_code != 200 or HAVE_HEADER not in response.headers:
        return None
    return Update(
        response.get_data(as_text=True),
        int(response.headers[VERSION_HEADER]),
        response.headers[HAVE_HEADER],
        float(response.headers.get(PACE_HEADER, 0)),
    )


async def _say(send: Any, event: str, text: str = "-", *, more: bool = True) -> None:
    data = text.replace("\r", "\n").replace("\n", "\ndata: ")
    body = f"event: {event}\ndata: {data}\n\n".encode()
    await send({"type": "http.response.body", "body": body, "more_body": more})


async def _refuse(send: Any, status: int, sentence: str = "") -> None:
    headers = [(b"content-type", b"text/plain; charset=utf-8")]
    await send({"type": "http.response.start", "status": status, "headers": headers})
    await send({"type": "http.response.body", "body": sentence.encode()})


async def _has_news_soon(listener: Listener) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS_BETWEEN_HEARTBEATS):
            while listener.farewell is None and not listener.has_news:
                listener.woken.clear()
                await listener.woken.wait()
            return True
    return False


async def _notice_departure(receive: Any, listener: Listener) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    listener.end()
