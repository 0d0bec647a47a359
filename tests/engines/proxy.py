"""A phone's only way out. It makes larp.test an insecure origin, and refuses every other host."""

import re
import threading
from contextlib import contextmanager

from tests.support.wifi import Wifi

_REQUEST = re.compile(rb"[A-Z]+ (\S+) HTTP/1\.1\r\n")
_OURS = re.compile(r"http://\w+\.larp\.test(/.*)")
_LONGEST_HOLD_SECONDS = 120


class Proxy(Wifi):
    def __init__(self):
        super().__init__(server_port=None)
        self.cut()
        self._held_page, self._released = None, threading.Event()

    def lead_to(self, server_port):
        self.server_port = server_port
        self.requests.clear()
        self.restore()

    @contextmanager
    def holding(self, page):
        """A slow link: that page does not load until the block ends, and all else does."""
        self._held_page, self._released = f"/{page}", threading.Event()
        try:
            yield
        finally:
            self._held_page = None
            self._released.set()

    def _carry_requests(self, phone, server, _losing):
        while data := phone.recv(65536):
            if asked := _REQUEST.match(data):
                if not (ours := _OURS.fullmatch(asked[1].decode("latin-1"))):
                    return
                self.requests.append(ours[1])
                if self._held_page and ours[1].endswith(self._held_page):
                    self._released.wait(_LONGEST_HOLD_SECONDS)
            if self._passes(phone):
                server.sendall(data)
