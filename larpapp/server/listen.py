"""Taking a port and running uvicorn on it."""

import asyncio
import errno
import gc
import multiprocessing
import socket
import ssl
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

import uvicorn

from larpapp.rules.refusal import Refusal
from larpapp.server.asgi import LiveApp
from larpapp.server.console import report_unless_a_phone_left

SECONDS_IDLE = 75  # nginx keeps its own connections for as long


class Certificate(NamedTuple):
    chain: Path
    key: Path


class LiveServer(uvicorn.Server):
    def __init__(self, live: LiveApp, certificate: Certificate | None = None) -> None:
        # No access log: paths hold sign-in codes.
        config = uvicorn.Config(
            live,
            access_log=False,
            log_config=None,  # its own would print from the event loop
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=SECONDS_IDLE,
            timeout_graceful_shutdown=3,
            ssl_certfile=certificate.chain if certificate else None,
            ssl_keyfile=certificate.key if certificate else None,
        )
        super().__init__(config)
        self._live = live
        self._open_at_last_look: set[Any] = set()

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        assert sockets
        self._host, self._port = sockets[0].getsockname()[:2]
        asyncio.get_running_loop().set_exception_handler(report_unless_a_phone_left)
        await super().startup(sockets)

    async def on_tick(self, counter: int) -> bool:
        if (parent := multiprocessing.parent_process()) and not parent.is_alive():
            return True  # a worker must not keep the port of a server that was killed
        if any(each.fileno() == -1 for each in self.servers[0].sockets):
            with suppress(Refusal):  # the next tick tries again
                await self._listen_again()
        if counter % round(SECONDS_IDLE * 10) == 0:  # a tick is a tenth of a second
            self._hang_up_on_the_silent()
        return await super().on_tick(counter)

    def _hang_up_on_the_silent(self) -> None:
        """uvicorn waits for ever on a request that never comes, or a reply that is never read."""
        active, self._live.active_clients = self._live.active_clients, set()
        for connection in self._open_at_last_look & self.server_state.connections:
            if connection.client not in active:
                connection.transport.abort()
        self._open_at_last_look = set(self.server_state.connections)

    async def _listen_again(self) -> None:
        """On Windows, asyncio closes the listening socket if a client drops while connecting."""
        protocol: Any = self.config.http_protocol_class
        self.servers[0] = await asyncio.get_running_loop().create_server(
            lambda: protocol(
                config=self.config, server_state=self.server_state, app_state=self.lifespan.state
            ),
            sock=take_port(self._host, self._port),
            ssl=self.config.ssl,
            backlog=self.config.backlog,
        )

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._live.hub.close()  # or Ctrl-C waits for every phone to leave
        # Nor should it wait for a sleeping phone to finish an upload or to say goodbye to TLS.
        asyncio.get_running_loop().call_later(1, self._hang_up)
        await super().shutdown(sockets)

    def _hang_up(self) -> None:
        for connection in list(self.server_state.connections):
            connection.transport.abort()


def take_port(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is already in use; choose another with --port.") from error
        cause = str(error.strerror).partition(" (while")[0]
        raise Refusal(f"Cannot listen on {host}, port {port}: {cause}.") from error
    # Connections inherit this. Without it a small reply can wait 40 ms for an acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def checked_certificate(chain: Path | None, key: Path | None) -> Certificate | None:
    if not chain and not key:
        return None
    if not chain or not key:
        raise Refusal("HTTPS needs both --cert and --key.")
    for file in (chain, key):
        file.open("rb").close()  # OpenSSL would not say which one is missing
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(chain, key, password="")
    except OSError as error:
        raise Refusal(
            f"{chain} and {key} are not a PEM certificate and its own key, without a passphrase."
        ) from error
    return Certificate(chain, key)


def shorten_pauses() -> None:
    """Call once the app is loaded, in a process that does nothing but serve."""
    gc.freeze()  # or each full collection walks every module, for tens of milliseconds
    gc.set_threshold(5_000)
    # The event loop lets go of the interpreter at each socket, and would wait 5 ms to get it back.
    sys.setswitchinterval(0.001)


def raise_open_file_limit() -> None:
    """Each phone holds sockets, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        most = 10_240 if sys.platform == "darwin" else 65_536
        wanted = most if hard == resource.RLIM_INFINITY else min(hard, most)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
