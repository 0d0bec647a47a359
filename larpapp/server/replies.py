"""Passing a move's reply down the mover's own stream, which would otherwise render it again.

It is sent rather than skipped, because on bad wifi either copy may be the one that arrives.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from urllib.parse import urlsplit

from larpapp.server.hub import Hub, Listener, page_key
from larpapp.server.quick import Answer, Environ
from larpapp.server.stream import device_cookie, update_in

_SEAT_PATH = re.compile(r"/s/(\w+)/")


@contextmanager
def shared_with_own_stream(hub: Hub, environ: Environ) -> Iterator[Callable[[Answer], None]]:
    """Holds that stream back meanwhile, and gives what to call with the reply."""
    if (listener := _own_stream(hub, environ)) is None:
        yield lambda _answer: None
        return

    def share(answer: Answer) -> None:
        update = update_in(answer)
        if update and update.version > listener.version >= 0:
            listener.reply = update

    listener.replies_due += 1
    try:
        yield share
    finally:
        listener.replies_due -= 1
        listener.woken.set()


def _own_stream(hub: Hub, environ: Environ) -> Listener | None:
    if "HTTP_HX_CURRENT_URL" not in environ or not (seat := _SEAT_PATH.match(environ["PATH_INFO"])):
        return None
    try:
        page = urlsplit(environ["HTTP_HX_CURRENT_URL"])
    except ValueError:
        return None
    return hub.find(seat[1], device_cookie(environ), page_key(page.path, page.query))
