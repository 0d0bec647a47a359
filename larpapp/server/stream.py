"""Server-Sent Events for a page: /live followed by the page's own address.

The stream asks the Flask app for an update of that page each time its seat is woken, so it holds
no thread and no database session while it waits.
"""

import asyncio
import gzip
import re
import time
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs, urlsplit

from flask import Flask
from werkzeug.http import parse_cookie

from larpapp.server.hub import Hub, Listener, Update, page_key
from larpapp.server.threads import Answer, Environ, Threads, answer_of, environ_of, send_whole
from larpapp.web.access import DEVICE_COOKIE
from larpapp.web.limits import is_slow, view_at
from larpapp.web.pages import HAVE_HEADER, PACE_HEADER, VERSION_HEADER

LIVE_PATH = re.compile(r"/live(?P<page>/s/(?P<seat_id>\w+)/.*)")
SECONDS_BETWEEN_HEARTBEATS = 5
SECONDS_BETWEEN_REASSURANCES = 1.5

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store, no-transform"),
    (b"x-accel-buffering", b"no"),  # or nginx holds events back
]
_BEGINNING = {"type": "http.response.start", "status": 200, "headers": _HEADERS}


class Streams:
    def __init__(self, app: Flask, threads: Threads, hub: Hub) -> None:
        self._app, self._threads, self._hub = app, threads, hub

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        live = LIVE_PATH.fullmatch(scope["path"])
        assert live
        if self._hub.is_full():
            await _refuse(send, 429, "The server has all the live pages that it can hold.")
            return
        environ = environ_of(scope | {"path": live["page"]})
        environ.pop("HTTP_ACCEPT_ENCODING", None)
        page = page_key(live["page"], environ["QUERY_STRING"])
        listener = Listener(live["seat_id"], _device_cookie(environ), page)
        listener.is_slow = is_slow(view_at(self._app, "GET", live["page"]))
        self._hub.add(listener)
        departure = asyncio.create_task(until_gone(receive))
        departure.add_done_callback(lambda _: listener.end())
        try:
            await self._follow(environ, listener, send)
        finally:
            departure.cancel()
            self._hub.remove(listener)

    async def _begin(self, environ: Environ, listener: Listener, send: Any) -> Update | None:
        """Every connection starts from the current state, so nothing depends on what was missed."""
        have = parse_qs(environ["QUERY_STRING"]).get("have", [""])[0]
        first = asyncio.ensure_future(self._ask(environ, listener, have))
        has_begun = False
        while not (await asyncio.wait([first], timeout=SECONDS_BETWEEN_REASSURANCES))[0]:
            # Or the phone takes a busy server for a proxy that holds streams back, and polls it.
            if not has_begun:
                await send(_BEGINNING)
            has_begun = True
            await _say(send, "queued")
        update = first.result()
        if not isinstance(update, Update) or self._hub.is_crowded(listener):
            if has_begun:
                await _say(send, "bye", more=False)
            elif isinstance(update, Update):
                await _refuse(send, 429, "This seat has too many live pages open.")
            else:
                await _refuse(send, max(update, 400))
            return None
        self._hub.replace_older(listener)
        if not has_begun:
            await send(_BEGINNING)
        return update

    async def _follow(self, environ: Environ, listener: Listener, send: Any) -> None:
        update: Update | int | None = await self._begin(environ, listener, send)
        if update is None:
            return
        sent_at = 0.0
        while isinstance(update, Update):
            listener.version, have, pace = update.version, update.have, update.pace
            await _say(send, "update", update.html)
            update = 0  # a thousand waiting streams should not each hold a page
            while listener.farewell is None and not await _has_news_soon(listener):
                await _say(send, "beat")
            if pace and not listener.reply and listener.farewell is None:
                await asyncio.sleep(sent_at + pace - time.monotonic())
                sent_at = time.monotonic()
            if listener.farewell is None:
                update = await _with_heartbeats(send, self._ask(environ, listener, have))
        await _say(send, listener.farewell or "bye", more=False)

    async def _ask(self, environ: Environ, listener: Listener, have: str) -> Update | int:
        """An update, or the status that came in its place."""

        def job() -> Update | int:
            reply, listener.reply = listener.reply, None
            if listener.farewell is not None:
                return 503
            if reply and reply.version >= listener.wanted:
                return reply
            # From the very top, so that a proxy's headers count here as they do for the page.
            answer = answer_of(self._app, environ | {"HTTP_LARP_HAVE": have})
            return _update_in(answer) or answer.status

        return await self._threads.run(job, is_slow=listener.is_slow)


def keep_for_own_stream(hub: Hub, environ: Environ, answer: Answer) -> None:
    """The mover's stream sends the reply too: on bad wifi, either copy may be the one to come."""
    with suppress(ValueError):
        url = urlsplit(environ.get("HTTP_HX_CURRENT_URL", ""))
        if seat := LIVE_PATH.fullmatch(f"/live{url.path}"):
            page = page_key(url.path, url.query)
            listener = hub.find(seat["seat_id"], _device_cookie(environ), page)
            if listener and not answer.rest:
                listener.reply = _update_in(answer)


def _device_cookie(environ: Environ) -> str:
    return parse_cookie(environ).get(DEVICE_COOKIE, "")


def _update_in(answer: Answer) -> Update | None:
    headers = dict(answer.headers)
    if answer.status != 200 or HAVE_HEADER not in headers:
        return None
    body = answer.rest.read() if answer.rest else answer.body
    body = gzip.decompress(body) if "Content-Encoding" in headers else body
    pace = float(headers.get(PACE_HEADER, 0))
    return Update(body.decode(), int(headers[VERSION_HEADER]), headers[HAVE_HEADER], pace)


async def _say(send: Any, event: str, text: str = "-", *, more: bool = True) -> None:
    data = text.replace("\r", "\n").replace("\n", "\ndata: ")
    body = f"event: {event}\ndata: {data}\n\n".encode()
    await send({"type": "http.response.body", "body": body, "more_body": more})


async def _with_heartbeats(send: Any, answer: Awaitable[Update | int]) -> Update | int:
    asked = asyncio.ensure_future(answer)
    while not (await asyncio.wait([asked], timeout=SECONDS_BETWEEN_HEARTBEATS))[0]:
        await _say(send, "beat")
    return asked.result()


async def _refuse(send: Any, status: int, sentence: str = "") -> None:
    await send_whole(send, Answer(status, [("Content-Type", "text/plain")], sentence.encode()))


async def _has_news_soon(listener: Listener) -> bool:
    with suppress(TimeoutError):
        async with asyncio.timeout(SECONDS_BETWEEN_HEARTBEATS):
            while listener.farewell is None and not listener.has_news:
                listener.woken.clear()
                await listener.woken.wait()
            return True
    return False


async def until_gone(receive: Any) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
