"""The larpapp command and other servers, as real processes on loopback."""

import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import httpx
import pytest

from larpapp.cli import main
from tests.support.phone import Phone

ROOT = Path(__file__).resolve().parents[2]
LARPAPP = (sys.executable, "-m", "larpapp")
LOOPBACK = ("--host", "127.0.0.1", "--port", "0")


class Commands:
    """Runs larpapp in this process, which spares each test an interpreter's start."""

    def __init__(self, capsys):
        self.capsys = capsys

    def run(self, *arguments):
        self.capsys.readouterr()
        argv = ["larpapp", *map(str, arguments)]
        with patch("sys.argv", argv), patch("signal.signal"), pytest.raises(SystemExit) as end:
            main()
        return end.value.code or 0, *self.capsys.readouterr()

    def __call__(self, *arguments):
        status, output, errors = self.run(*arguments)
        assert status == 0, errors
        return output

    def refused(self, *arguments):
        status, _, errors = self.run(*arguments)
        assert status != 0
        assert errors.count("\n") == 1, errors
        assert "did not expect" not in errors
        return errors


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return taken.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def running(*command, ready="", env=None, cwd=ROOT):
    """Gives the process, with `said()` for its output and `port` if it has named one."""
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "log").open("wb") as log:
        process = subprocess.Popen(
            list(map(str, command)), stdout=log, stderr=log, cwd=cwd, env=os.environ | (env or {})
        )
        process.said = lambda: Path(log.name).read_text(errors="replace")
        try:
            until(lambda: ready in process.said() or process.poll() is not None)
            assert process.poll() is None, process.said()
            named = re.search(r"://127\.0\.0\.1:(\d+)", process.said())
            process.port = named and int(named[1])
            yield process
        finally:
            process.terminate()
            try:
                process.wait(30)
            finally:
                process.kill()


def serving(folder, *arguments):
    return running(*LARPAPP, "serve", *LOOPBACK, "--instance", folder, *arguments, ready="Ctrl-C")


def gunicorn(folder, *arguments):
    command = sys.executable, "-m", "gunicorn", "--bind", "127.0.0.1:0", *arguments, "wsgi:app"
    # HOME, because gunicorn keeps a control socket there.
    env = {"LARPAPP_INSTANCE": str(folder), "HOME": str(folder.parent)}
    return running(*command, ready="Booting worker", env=env)


def phone_at(port, path="", scheme="http", **options):
    """Signed in, if `path` is a sign-in link's."""
    origin = f"{scheme}://127.0.0.1:{port}"
    options["headers"] = {"Origin": origin} | options.get("headers", {})
    limits = httpx.Limits(keepalive_expiry=None)
    phone = Phone(
        httpx.Client(base_url=origin, timeout=60, trust_env=False, limits=limits, **options)
    )
    return phone.open(path).tap("Continue") if path else phone


class Stream:
    """A page's live stream, after its first update."""

    def __init__(self, phone, page="play"):
        request = phone.client.build_request("GET", f"/live/s/{phone.seat_id}/{page}")
        self.response = phone.client.send(request, stream=True)
        self.events = self._events()
        self.first = next(self.events, "")

    def _events(self):
        event, deadline = "", time.monotonic() + 90
        for line in self.response.iter_lines():
            assert time.monotonic() < deadline, "only heartbeats came"
            if not line and "event: beat" not in event:
                yield event
                deadline = time.monotonic() + 90
            event = f"{event}{line}\n" if line else ""

    def hears(self, words):
        return any(words in event for event in self.events)

    def ends(self):
        return list(self.events)[-1].startswith("event: bye")
