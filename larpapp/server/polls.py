"""Telling a phone that asks again that its first poll has arrived, and is in the queue.

A phone cannot tell a busy server from a dead network, and tries the second every second. When a
whole hall does so at once, turning those tries away is all that the server has time for.
"""

from collections.abc import Callable

from larpapp.server.quick import Answer, Environ, Patience, QuickAnswers

STILL_QUEUED = Answer(429, [("Cache-Control", "no-store")], b"")


class Polls:
    def __init__(self, answers: QuickAnswers) -> None:
        self._answers = answers
        self._queued: dict[tuple[str, str], Callable[[], bool]] = {}

    async def answer(self, environ: Environ, has_gone: Callable[[], bool]) -> Answer:
        asker = environ.get("HTTP_COOKIE", ""), environ["PATH_INFO"]
        if "HTTP_LARP_AGAIN" not in environ:
            self._queued[asker] = has_gone
        elif (first_has_gone := self._queued.get(asker)) and not first_has_gone():
            return STILL_QUEUED
        try:
            return await self._answers.to(environ, Patience.CATCHING_UP, has_gone)
        finally:
            if self._queued.get(asker) is has_gone:
                del self._queued[asker]
