"""An organiser's Windows laptop, as near as Wine comes. .ci/wine prepares it, and names this."""

import json
import os
import re
import signal
import socket
import struct
import subprocess
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.support.processes import LOOPBACK, Stream, phone_at, until

DRIVE = Path(os.environ["WINEPREFIX"], "drive_c")
WITH_PYTHON = {"WINEPATH": r"C:\Python;C:\Python\Library\bin"}
# Every kind of character that has tripped a batch file or Python's own start.
FOLDER = "Łucja & Zoë/larpapp (1)"


@pytest.fixture(autouse=True)
def _wines_own_data_folder(monkeypatch):
    monkeypatch.delenv("LARPAPP_INSTANCE")
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")


def unzipped(where, *only):
    with zipfile.ZipFile(DRIVE / "larpapp.zip") as archive:
        archive.extractall(DRIVE / where, [f"larpapp-main/{name}" for name in only] or None)
    return DRIVE / where / "larpapp-main"


@contextmanager
def launched(folder, *arguments, env=WITH_PYTHON):
    process = subprocess.Popen(
        ["wine", "cmd", "/c", r".\start-windows.bat", *map(str, arguments)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,  # Python under Wine will not start on a Unix file
        stderr=subprocess.STDOUT,
        cwd=folder,
        env=os.environ | env,
        start_new_session=True,  # so that Ctrl-C can go to all of it, as a console's does
    )
    os.set_blocking(process.stdout.fileno(), False)
    heard = bytearray()

    def said():
        heard.extend(process.stdout.read() or b"")
        return heard.decode(errors="replace")

    process.said = said
    try:
        yield process
    finally:
        print(process.said())
        if process.poll() is None:
            os.killpg(process.pid, signal.SIGKILL)


def finished(folder, *arguments):
    with launched(folder, *arguments) as process:
        return process.wait(600), process.said()


@contextmanager
def serving(folder, command):
    with launched(folder, command, *LOOPBACK) as server:
        until(lambda: "Ctrl-C" in server.said() or server.poll() is not None, 600)
        server.port = int(re.search(r"phones: http://127\.0\.0\.1:(\d+)", server.said())[1])
        yield server


def waits_with(folder, words):
    with launched(folder, env={}) as window:
        until(lambda: "any key" in window.said())
        assert words in window.said()
        assert window.poll() is None
        os.write(window.stdin.fileno(), b"\n")
        assert window.wait(60) == 1


def test_inside_its_zip_it_says_to_extract_and_waits():
    waits_with(unzipped("Temp", "start-windows.bat"), "Extract All")


def test_with_only_a_stand_in_for_python_it_says_how_to_get_one_and_waits():
    folder = unzipped("No Python")
    (folder / "python.bat").write_bytes(b"@echo Python was not found\r\n@exit /b 9009\r\n")
    waits_with(folder, "python.org/downloads")


def test_a_night_from_the_first_double_click_to_a_restore_in_a_newer_zip():
    folder = unzipped(FOLDER)
    with serving(folder, "demo") as server:
        assert r"AppData\Local\larpapp" in server.said()
        links = {each["name"]: each for each in json.loads(finished(folder, "links", "--json")[1])}
        mara, tomas = (
            phone_at(server.port, links[name]["sign_in"]) for name in ("Mara Voss", "Tomas Reyl")
        )
        stream = Stream(tomas)
        mara.open(links["Tomas Reyl"]["pair"]).tap("Pair")
        mara.open("play").tap("Request draw", attribute="Dexterity", skill="Firearms")
        assert stream.hears("Show hand and shuffle")
        tomas.open("play").tap("Show hand and shuffle")
        while "Card 1" in mara.buttons():  # again after a 10
            mara.tap("Card 1")
        assert mara.sees("Same test again")

        with socket.create_connection(("127.0.0.1", server.port)) as rude:
            rude.sendall(b"GET /ping HTTP/1.1\r\nHost: larp.test\r\n\r\n")
            rude.recv(1)
            rude.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))  # reset

        status, said = finished(folder, "serve", *LOOPBACK)
        assert (status, "already using" in said) == (1, True)
        status, said = finished(folder, "serve", "--host", "127.0.0.1", "--port", server.port)
        assert (status, "already in use" in said) == (1, True)
        assert finished(folder, "backup", r"C:\last night.larpapp")[0] == 0
        phone_at(server.port, links["Host"]["sign_in"]).tap("Create game", name="Too late")

        os.killpg(server.pid, signal.SIGINT)
        assert stream.ends()
        [data] = DRIVE.glob("users/*/AppData/Local/larpapp")
        until(lambda: not (data / "larpapp.sqlite3-wal").exists())  # so it ended tidily
        assert server.said().rstrip().endswith("Ctrl-C stops the server.")

    newer = unzipped("Newer")
    (folder / ".venv").rename(newer / ".venv")  # which spares a second install
    assert "Too late" in finished(newer, "links")[1]
    assert "Restored" in finished(newer, "restore", r"C:\last night.larpapp")[1]
    with serving(newer, "serve") as server:
        assert "Setting up" not in server.said()
        assert not phone_at(server.port, links["Host"]["sign_in"]).sees("Too late")
        assert phone_at(server.port, links["Mara Voss"]["sign_in"]).sees("Same test again")
