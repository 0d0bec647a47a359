"""Taking a port and running uvicorn on it."""

import errno
import socket
import sys
from contextlib import suppress

import uvicorn

from larpapp.rules.refusal import Refusal
from larpapp.server.asgi import LiveApp


class LiveServer(uvicorn.Server):
    def __init__(self, live: LiveApp) -> None:
        # No access log: paths hold sign-in codes.
        config = uvicorn.Config(
            live,
            access_log=False,
            log_level="warning",
            proxy_headers=False,
            server_header=False,
            ws="none",
            timeout_keep_alive=75,
            timeout_graceful_shutdown=3,
        )
        super().__init__(config)
        self._hub = live.hub

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._hub.close()  # or Ctrl-C waits for every phone to leave
        await super().shutdown(sockets)


def take_port(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listening = socket.create_server((host, port), family=family, backlog=2048)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise Refusal(f"Port {port} is already in use; choose another with --port.") from error
        raise Refusal(f"Cannot listen on {host}, port {port}: {error.strerror}.") from error
    # Connections inherit this. Without it a small reply can wait 40 ms for an acknowledgement.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening


def raise_open_file_limit() -> None:
    """Each phone holds sockets, and macOS starts a program with room for 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
