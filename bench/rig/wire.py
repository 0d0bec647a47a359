"""A very small HTTP client. It shares the machine with the server, so it does next to nothing."""

import asyncio
import gzip
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import cast

from httptools import HttpResponseParser

LOOPBACK = "127.0.0.1"


@dataclass
class Reply:
    status: int = 0
    headers: dict[str, str] = field(default_factory=dict)
    body: bytearray = field(default_factory=bytearray)
    at: float = 0  # when its last byte came

    @property
    def text(self) -> str:
        is_packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if is_packed else self.body).decode()


def request(method: str, path: str, headers: Mapping[str, str], body: bytes = b"") -> bytes:
    lines = [f"{method} {path} HTTP/1.1", *(f"{name}: {value}" for name, value in headers.items())]
    if method == "POST":
        lines.append(f"Content-Length: {len(body)}")
    return "\r\n".join([*lines, "", ""]).encode() + body


class Connection(asyncio.Protocol):
    """One request at a time. The `on_` methods are the parser's."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self._parser = HttpResponseParser(self)
        self._reply = Reply()
        self._answered: asyncio.Future[Reply] | None = None
        self._take: Callable[[bytes], None] | None = None

    @classmethod
    async def to(cls, port: int) -> "Connection":
        if not port:
            raise ConnectionRefusedError("The server is down.")
        return (await asyncio.get_running_loop().create_connection(cls, LOOPBACK, port))[1]

    async def send(self, asked: bytes, take: Callable[[bytes], None] | None = None) -> Reply:
        """`take` is given the body as it comes, which is then not kept."""
        if self.transport.is_closing():
            raise ConnectionResetError("The connection has closed.")
        self._reply, self._take = Reply(), take
        self._answered = asyncio.get_running_loop().create_future()
        self.transport.write(asked)
        return await self._answered

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def data_received(self, data: bytes) -> None:
        self._parser.feed_data(data)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._answered and not self._answered.done():
            self._answered.set_exception(ConnectionResetError("The connection was lost."))

    def on_header(self, name: bytes, value: bytes) -> None:
        self._reply.headers[name.decode().lower()] = value.decode("latin-1")

    def on_body(self, body: bytes) -> None:
        (self._take or self._reply.body.extend)(body)

    def on_message_complete(self) -> None:
        self._reply.status, self._reply.at = self._parser.get_status_code(), time.perf_counter()
        if self._answered and not self._answered.done():
            self._answered.set_result(self._reply)


class Pool:
    """A browser's kept-alive connections to one server."""

    def __init__(self, port: Callable[[], int]) -> None:
        self._port = port
        self._idle: list[Connection] = []

    async def send(self, asked: bytes, take: Callable[[bytes], None] | None = None) -> Reply:
        self._idle = [each for each in self._idle if not each.transport.is_closing()]
        connection = self._idle.pop() if self._idle else await Connection.to(self._port())
        try:
            reply = await connection.send(asked, take)
        except BaseException:
            connection.transport.abort()
            raise
        self._idle.append(connection)
        return reply

    def close(self) -> None:
        while self._idle:
            self._idle.pop().transport.abort()


def event_reader(hear: Callable[[str, str], None]) -> Callable[[bytes], None]:
    """Turns the bytes of a stream into calls with each event's name and data."""
    waiting = b""

    def take(chunk: bytes) -> None:
        nonlocal waiting
        *events, waiting = (waiting + chunk).split(b"\n\n")
        for event in events:
            name, _, data = event.decode().removeprefix("event: ").partition("\ndata: ")
            hear(name, data.replace("\ndata: ", "\n"))

    return take
