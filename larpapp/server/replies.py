"""Passing a move's reply down the mover's own stream, which would otherwise render it again.

It is sent rather than skipped, because on bad wifi either copy may be the one that arrives.
"""

import gzip
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

from werkzeug import Response
from werkzeug.http import parse_cookie

from larpapp.server.hub import Hub, Listener, page_key
from larpapp.server.stream import update_in
from larpapp.web.access import DEVICE_COOKIE

_SEAT_PATH = re.compile(r"/s/(\w+)/")


@contextmanager
def shared_with_own_stream(hub: Hub, scope: Any, send: Any) -> Iterator[Any]:
    """Gives the `send` to answer with."""
    if (listener := _own_stream(hub, scope)) is None:
        yield send
        return
    messages = []

    async def send_and_keep(message: Any) -> None:
        messages.append(message)
        await send(message)

    listener.replies_due += 1
    try:
        yield send_and_keep
        start, *parts = messages
        headers = [(name.decode(), value.decode("latin-1")) for name, value in start["headers"]]
        body = b"".join(part.get("body", b"") for part in parts)
        if ("content-encoding", "gzip") in headers:
            body = gzip.decompress(body)
        update = update_in(Response(body, start["status"], headers))
        if update and update.version > listener.version >= 0:
            listener.reply = update
    finally:
        listener.replies_due -= 1
        listener.woken.set()


def _own_stream(hub: Hub, scope: Any) -> Listener | None:
    headers = dict(scope["headers"])
    if b"hx-current-url" not in headers or not (seat := _SEAT_PATH.match(scope["path"])):
        return None
    try:
        page = urlsplit(headers[b"hx-current-url"].decode("latin-1"))
    except ValueError:
        return None
    device = parse_cookie(headers.get(b"cookie", b"").decode("latin-1")).get(DEVICE_COOKIE, "")
    return hub.find(seat[1], device, page_key(page.path, page.query))
