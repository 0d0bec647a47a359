"""A relay on loopback between the browser and the server, which can fail as a hall's wifi does."""

import socket
import threading
from contextlib import suppress


class Wifi:
    def __init__(self, server_port):
        self.server_port = server_port
        self.state = "up"
        self.replies_to_lose = 0  # of the next moves
        self.bytes_to_phones = 0
        self.requests = []
        self._open = set()
        self._dead = set()
        self._door = socket.create_server(("127.0.0.1", 0))
        self.port = self._door.getsockname()[1]

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        self.cut()
        _close(self._door)

    def cut(self):
        """As a stopped server: every connection fails at once."""
        self.state = "cut"
        _close(*self._open)

    def go_silent(self):
        """Nothing fails and nothing arrives. A connection used meanwhile never recovers."""
        self.state = "silent"

    def restore(self):
        self.state = "up"

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._door.accept()
                if self.state == "cut":
                    _close(phone)
                    continue
                server = socket.create_connection(("127.0.0.1", self.server_port))
                self._open |= {phone, server}
                losing = threading.Event()
                for carry in (self._carry_requests, self._carry_replies):
                    threading.Thread(
                        target=self._carry, args=(carry, phone, server, losing), daemon=True
                    ).start()

    def _carry(self, carry, phone, server, losing):
        with suppress(OSError):
            carry(phone, server, losing)
        _close(phone, server)

    def _passes(self, phone):
        if self.state != "up":
            self._dead.add(phone)
        return phone not in self._dead

    def _carry_requests(self, phone, server, losing):
        while data := phone.recv(65536):
            if data.startswith((b"GET ", b"POST ")):
                method, path = data.decode("latin-1").split(" ", 2)[:2]
                self.requests.append(path)
                is_a_move = method == "POST" and not path.endswith(("/here", "/away/hands"))
                if is_a_move and self.replies_to_lose:
                    self.replies_to_lose -= 1
                    losing.set()
            if self._passes(phone):
                server.sendall(data)

    def _carry_replies(self, phone, server, losing):
        while (data := server.recv(65536)) and not losing.is_set():
            if self._passes(phone):
                self.bytes_to_phones += len(data)
                phone.sendall(data)


def _close(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
