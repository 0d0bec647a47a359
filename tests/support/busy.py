"""Holding up a running server's queue, as a hall full of phones would."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from unittest.mock import patch

from larpapp.server import asgi
from tests.support.processes import phone_at


@contextmanager
def held_up(port):
    """No tap, update or page is answered until the block ends."""
    has_thread, let_go = threading.Event(), threading.Event()
    answer_of = asgi.answer_of

    def hold(app, environ):
        if environ["PATH_INFO"] == "/hold":
            has_thread.set()
            let_go.wait(60)
        return answer_of(app, environ)

    with patch.object(asgi, "answer_of", hold), ThreadPoolExecutor(1) as pool:
        pool.submit(phone_at(port).open, "/hold")
        try:
            assert has_thread.wait(60)
            yield
        finally:
            let_go.set()
