"""A phone without a browser. It sends what static/js/live.js and moves.js send, when they do."""

import asyncio
import random
import secrets
import time
from collections import deque
from collections.abc import AsyncIterator, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlencode

from bench.rig.kit import SECONDS_OF_REST, Kit
from bench.rig.screen import Form, Screen, facts_of
from bench.rig.seeding import Person
from bench.rig.server import Server
from bench.rig.wire import LOOPBACK, Connection, Pool, Reply, event_reader, request
from larpapp.web.access import DEVICE_COOKIE

FORM_ENCODED = "application/x-www-form-urlencoded"
SECONDS_BETWEEN_PRESENCE = 20
SECONDS_UNTIL_STUCK = 120
_AGENT = "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36"


class Patience(NamedTuple):
    """Seconds, as in live.js."""

    first_event: float = 3
    silence: float = 12
    poll: float = 5
    retry: float = 1  # the first wait of a phone that backs off
    reconnect: float = 0.25


class Refused(Exception):
    pass


class Phone:
    patience = Patience()
    stream: Connection | None = None
    kit: Kit | None = None

    def __init__(self, server: Server, person: Person, page: str = "play") -> None:
        self.server, self.person = server, person
        self.page = self.own(page)
        self.screen = Screen()
        self.pool = Pool(lambda: server.port)
        self.is_streaming = asyncio.Event()
        self._heard: deque[tuple[float, str]] = deque(maxlen=8)
        self._changed = asyncio.Event()
        self._errands: set[asyncio.Task[object]] = set()
        self._due: asyncio.TimerHandle | None = None
        self._is_live = False

    def own(self, path: str) -> str:
        return path if path.startswith("/") else f"/s/{self.person.seat_id}/{path}"

    def request(self, method: str, path: str, extra: dict[str, str], body: bytes = b"") -> bytes:
        host = f"{LOOPBACK}:{self.server.port}"
        headers = {
            "Host": host,
            "User-Agent": _AGENT,
            "Accept": "*/*",
            "Accept-Encoding": "gzip, deflate",
            "Accept-Language": "en-GB,en;q=0.9",
            "Referer": f"http://{host}/",
            "Cookie": f"{DEVICE_COOKIE}={self.person.cookie}",
        }
        if method == "POST":
            headers["Origin"] = f"http://{host}"
        return request(method, self.own(path), headers | extra, body)

    async def get(self, path: str) -> Reply:
        return accepted(await self.pool.send(self.request("GET", path, {})), path)

    async def open(self, page: str = "") -> None:
        self.page, self.screen = self.own(page or self.page), Screen()
        self.show(html := (await self.get(self.page)).text)
        if not self.kit and (path := facts_of(html).get("kit")):
            self.kit = Kit(path, self._fetch)
            await self.kit.fetch()

    async def _fetch(self, path: str, form: str) -> Reply:
        method, headers = ("POST", {"Content-Type": FORM_ENCODED}) if form else ("GET", {})
        return await self.pool.send(self.request(method, path, headers, form.encode()))

    def move(self, path: str, body: bytes, kind: str = FORM_ENCODED) -> bytes:
        headers = {
            "Content-Type": kind,
            "HX-Request": "true",
            "HX-Current-URL": f"http://{LOOPBACK}:{self.server.port}{self.page}",
            "Larp-Have": self.screen.have,
        }
        return self.request("POST", path, headers, body)

    async def tap(self, form: Form | str, **typed: str | int | Sequence[str]) -> Reply:
        path, hidden = Form(form, {}) if isinstance(form, str) else form
        values = {**hidden, **typed, "key": secrets.token_urlsafe(12)}
        reply = await self.deliver(path, urlencode(values, doseq=True).encode())
        self.show(reply.text)
        return accepted(reply, path)

    async def deliver(self, path: str, body: bytes) -> Reply:
        return await self.pool.send(self.move(path, body))

    def show(self, html: str) -> None:
        self._heard.append((time.perf_counter(), html))
        before, is_whole = self.screen.kit_mark, self.screen.show(html)
        if self.kit and self.screen.kit_mark != before:
            self.kit.is_stale.set()
        self._changed.set()
        if not self._is_live:
            return
        if not is_whole:
            self.meanwhile(self.poll())
        if self._due:
            self._due.cancel()
        if (seconds := self.screen.seconds_until_due) is not None:
            self._due = asyncio.get_running_loop().call_later(
                max(0.5, seconds + 0.2), lambda: self.meanwhile(self.poll())
            )

    async def offered(self, ending: str, panel: str = "play") -> Form:
        """Wait for a form to be on screen."""
        async with asyncio.timeout(SECONDS_UNTIL_STUCK):
            while not (form := self.screen.form(ending, panel)):
                await self._next_change()
        return form

    async def first_shown(self, words: str) -> float:
        """When these words came, which may have been a few updates ago."""
        async with asyncio.timeout(SECONDS_UNTIL_STUCK):
            while not (times := [at for at, html in self._heard if words in html]):
                await self._next_change()
        return times[0]

    async def _next_change(self) -> None:
        self._changed.clear()
        await self._changed.wait()

    def meanwhile(self, errand: Coroutine[None, None, object]) -> asyncio.Task[object]:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)
        return task

    def wake(self, phase: float = 0, *, was_offline: bool = False) -> None:
        """`phase` is the share of its timers that has yet to run."""
        self._is_live = True
        self.meanwhile(self._stay_current(was_offline))
        self.meanwhile(self._stay_present(phase * SECONDS_BETWEEN_PRESENCE))
        if self.kit:
            self.meanwhile(self.kit.keep_fresh(phase * SECONDS_OF_REST))

    async def sleep(self) -> None:
        self._is_live = False
        if self._due:
            self._due.cancel()
        while self._errands:
            for errand in self._errands:
                errand.cancel()
            await asyncio.wait(self._errands, timeout=1)
        self.pool.close()

    async def poll(self, seconds: float = 0) -> int:
        """Gives the status, or 0."""
        headers = {"Larp-Have": self.screen.have}
        with suppress(OSError):
            async with asyncio.timeout(seconds or self.patience.poll):
                reply = await self.pool.send(self.request("GET", self.page, headers))
            self.show(reply.text)
            return reply.status
        return 0

    async def say_here(self) -> None:
        with suppress(OSError):
            await self.pool.send(self.request("POST", "here", {}))

    async def _stay_present(self, first: float) -> None:
        await asyncio.sleep(first)
        while True:
            await self.say_here()
            await asyncio.sleep(SECONDS_BETWEEN_PRESENCE)

    async def _stay_current(self, is_in_doubt: bool) -> None:
        while True:
            if is_in_doubt:
                await self._poll_until_answered()
                await asyncio.sleep(self.patience.reconnect)
            with suppress(OSError):  # which a timeout is, too
                await self._listen()
            is_in_doubt = True

    async def _poll_until_answered(self) -> None:
        tries = 0
        while True:
            patient = self.meanwhile(self.poll())
            while not patient.done():
                await asyncio.wait([patient], timeout=self._backed_off(tries))
                tries += 1
                if not patient.done():
                    brief = self.meanwhile(self.poll(self.patience.retry))
                    await asyncio.wait([patient, brief], return_when=asyncio.FIRST_COMPLETED)
                    if brief.done() and brief.result() == HTTPStatus.OK:
                        return
            if patient.result() == HTTPStatus.OK:
                return
            await asyncio.sleep(self._backed_off(tries) / 2)

    def _backed_off(self, tries: int) -> float:
        return self.patience.retry * min(1 + tries / 2, 2) * random.uniform(0.5, 1.5)

    def stream_request(self) -> bytes:
        query = ("&" if "?" in self.page else "?") + urlencode({"have": self.screen.have})
        return self.request("GET", f"/live{self.page}{query}", {"Accept": "text/event-stream"})

    async def _listen(self) -> None:
        def hear(event: str, data: str) -> None:
            if event == "update":
                self.show(data)
                self.is_streaming.set()
            if not limit.expired():
                seconds = self.patience.poll if event == "queued" else self.patience.silence
                limit.reschedule(asyncio.get_running_loop().time() + seconds)

        async with asyncio.timeout(self.patience.first_event) as limit:
            self.stream = await Connection.to(self.server.port)
            try:
                await self.stream.send(self.stream_request(), event_reader(hear))
            finally:
                self.stream.transport.abort()
                self.is_streaming.clear()


def accepted(reply: Reply, path: str) -> Reply:
    if reply.status >= 400:
        raise Refused(f"{path} got {reply.status}: {facts_of(reply.text).get('notice', '')}")
    return reply


async def a_few_at_once(jobs: Iterable[Coroutine[None, None, object]]) -> None:
    waiting = iter(jobs)

    async def work() -> None:
        for job in waiting:
            await job

    await asyncio.gather(*(work() for _ in range(4)))


@asynccontextmanager
async def awake(phones: Sequence[Phone]) -> AsyncIterator[None]:
    """Each is on its page with its stream open, and their timers are spread evenly."""

    async def arrive(place: int, phone: Phone) -> None:
        if not phone.screen.panels:
            await phone.open()
        await phone.say_here()
        phone.wake(phase=place / len(phones))
        await asyncio.wait_for(phone.is_streaming.wait(), SECONDS_UNTIL_STUCK)

    try:
        await a_few_at_once(arrive(*each) for each in enumerate(phones))
        yield
    finally:
        await asyncio.gather(*(phone.sleep() for phone in phones))
