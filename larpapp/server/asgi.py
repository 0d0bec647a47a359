"""Flask behind a2wsgi, plus the one native endpoint for streams."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from a2wsgi import WSGIMiddleware
from flask import Flask
from sqlalchemy.exc import SQLAlchemyError

from larpapp.server.hub import Hub
from larpapp.server.stream import LIVE_PATH, stream
from larpapp.store.seats import seat_versions
from larpapp.web.pages import STREAMS_OFFERED

SECONDS_BETWEEN_LOOKS = 1


class LiveApp:
    def __init__(self, app: Flask) -> None:
        self.app = app
        self.hub = Hub()
        self._pages = WSGIMiddleware(self._offer_streams, workers=8)
        self._renderers = ThreadPoolExecutor(2, "stream")
        app.extensions["gate"].listeners.append(self.hub.announce)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        if scope["type"] == "lifespan":
            await self._live(receive, send)
        elif scope.get("method") == "GET" and LIVE_PATH.fullmatch(scope["path"]):
            await stream(self.app, self.hub, self._renderers, scope, receive, send)
        else:
            await self._pages(scope, receive, send)

    def _offer_streams(self, environ: Any, start_response: Any) -> Any:
        environ[STREAMS_OFFERED] = True
        return self.app(environ, start_response)

    async def _live(self, receive: Any, send: Any) -> None:
        await receive()
        watcher = asyncio.create_task(self._notice_other_writers())
        await send({"type": "lifespan.startup.complete"})
        await receive()
        watcher.cancel()
        await send({"type": "lifespan.shutdown.complete"})

    async def _notice_other_writers(self) -> None:
        """Commands and other workers make moves too."""
        while True:
            await asyncio.sleep(SECONDS_BETWEEN_LOOKS)
            if len(self.hub):
                with suppress(SQLAlchemyError):
                    self.hub.wake(await asyncio.to_thread(self._versions))

    def _versions(self) -> dict[str, int]:
        with self.app.app_context():
            return seat_versions()
