"""What a server does for a laptop: its data folder, port, browser, window and sleep."""

import asyncio
import logging
import re
import socket
import threading
import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from sqlalchemy import text

from larpapp.cli import options
from larpapp.server import awake
from larpapp.server.console import logging_through_a_queue, report_unless_a_phone_left
from larpapp.store import instance, locks, machine
from larpapp.store.database import opened
from tests.support.old_data import save_as_first_release
from tests.support.processes import LOOPBACK, free_port, until


@pytest.fixture
def unpack(tmp_path, monkeypatch):
    """Makes a copy of larpapp and runs as that one, for a user whose data folder is `home`."""
    monkeypatch.delenv("LARPAPP_INSTANCE")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "home")

    def run_as(name):
        (inside := tmp_path / name / "instance").mkdir(parents=True)
        (inside.parent / "wsgi.py").touch()
        monkeypatch.setattr(instance, "CHECKOUT", inside.parent)
        return inside

    return run_as


@pytest.fixture
def links_opened(monkeypatch):
    """`serve` then does everything but serve."""
    links = []
    monkeypatch.setattr("webbrowser.open", links.append)
    monkeypatch.setattr("larpapp.cli.serving.LiveServer.run", lambda *_: None)
    monkeypatch.setattr("larpapp.cli.serving.shorten_pauses", lambda: None)
    return links


def test_data_is_inside_a_clone_or_a_copy_that_has_some_and_else_the_users(unpack, tmp_path):
    inside = unpack("zip")
    assert instance.find_instance() == tmp_path / "home"
    (inside / instance.DATABASE_FILE).touch()
    assert instance.find_instance() == inside
    inside = unpack("clone")
    (inside.parent / ".git").mkdir()
    assert instance.find_instance() == inside
    assert instance.find_instance(tmp_path / "named") == tmp_path / "named"


@pytest.mark.usefixtures("links_opened")
def test_a_newer_zip_finds_the_games_even_inside_the_first_releases(unpack, larpapp, tmp_path):
    (old := tmp_path / "larpapp-main").mkdir()
    save_as_first_release(old / "instance")
    as_saved = (old / "instance" / instance.DATABASE_FILE).read_bytes()
    unpack("larpapp-main (1)/larpapp-main")
    assert "copied" not in larpapp("serve", *LOOPBACK, "--instance", tmp_path / "named")
    with locks.claiming(old / "instance", ""):
        assert "close its window" in larpapp.refused("serve", *LOOPBACK)
    assert f"copied there from {old}" in larpapp("serve", *LOOPBACK)
    unpack("elsewhere")
    assert "OLDHOSTCODE" in larpapp("links")
    assert (old / "instance" / instance.DATABASE_FILE).read_bytes() == as_saved


def test_the_browser_opens_only_if_asked_and_a_second_start_shows_the_first(
    site, larpapp, links_opened
):
    serve = "serve", *LOOPBACK, "--instance", site.folder
    larpapp(*serve)
    link = re.search(r"http://\S+/in/\w+", larpapp(*serve, "--browser"))[0] + "?opened"
    assert until(lambda: links_opened) == [link]
    with locks.claiming(site.folder, ""):
        assert "stop it first" in larpapp.refused(*serve)
        assert "its page has been opened" in larpapp.refused(*serve, "--browser")
    assert links_opened == [link, link]


@pytest.mark.usefixtures("links_opened")
def test_only_a_port_that_nobody_named_or_relies_on_gives_way(site, larpapp, monkeypatch):
    serve = "serve", "--host", "127.0.0.1", "--instance", site.folder
    with socket.create_server(("127.0.0.1", 0)) as other:
        monkeypatch.setattr(options, "DEFAULT_PORT", usual := other.getsockname()[1])
        for fixed in (["--port", usual], ["--behind-proxy"], ["--public-url", "http://a.test"]):
            assert "already in use" in larpapp.refused(*serve, *fixed)
        assert f"Port {usual} is taken by another program" in larpapp(*serve)


@pytest.mark.usefixtures("links_opened")
def test_a_spare_port_is_kept_for_its_phones_unless_paper_holds_another(demo, larpapp, monkeypatch):
    def start():
        said = larpapp("serve", "--host", "127.0.0.1", "--instance", demo.folder)
        return int(re.search(r"127.0.0.1:(\d+)", said)[1])

    # Below the ports that the system hands out, so that no other test takes one meanwhile.
    monkeypatch.setattr(options, "DEFAULT_PORT", usual := 20_000 + free_port() % 10_000)
    with socket.create_server(("127.0.0.1", usual)):
        spare = start()
    assert start() == spare != usual
    desk = demo.signed_in("Odile").open("print")
    printed = {"key": "printed-once", "address": f"http://larp.test:{usual}"}
    desk.client.post(f"{desk.url}/printed", data=printed)
    assert demo.signed_in("host").sees(f"close whatever has port {usual}")
    assert start() == usual


def test_the_laptop_stays_awake_only_while_phones_come(site, monkeypatch):
    asked, clock, stop = [], SimpleNamespace(time=lambda: 0), threading.Event()

    @contextmanager
    def running(on_fail):
        asked.append("awake")
        yield
        asked.append("may sleep")

    monkeypatch.setattr("wakepy.keep.running", running)
    monkeypatch.setattr(awake, "SECONDS_BETWEEN_LOOKS", 0.01)
    monkeypatch.setattr(awake, "time", clock)
    (
        thread := threading.Thread(target=awake.stay_awake, args=(site.app, stop), daemon=True)
    ).start()
    try:
        until(lambda: asked)
        clock.time = time.time
        until(lambda: len(asked) == 2)
        machine.note_visit(site.folder, "http://larp.test")
        until(lambda: len(asked) == 3)
    finally:
        stop.set()
        thread.join()
    assert asked == ["awake", "may sleep"] * 2


def test_a_system_that_will_not_stay_awake_is_no_fault(site, monkeypatch, recwarn, caplog):
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    looks = iter([False, True, True])
    awake.stay_awake(site.app, SimpleNamespace(wait=lambda _: next(looks)))
    assert (list(looks), recwarn.list, caplog.text) == ([], [], "")


def test_a_blocked_window_holds_nobody_up_and_a_reset_is_not_news(monkeypatch):
    unblocked, written = threading.Event(), []
    window = SimpleNamespace(write=lambda line: unblocked.wait(30) and written.append(line))
    monkeypatch.setattr("sys.stderr", window)
    loop = asyncio.new_event_loop()
    with logging_through_a_queue():
        logging.getLogger("uvicorn.error").warning("first")
        for error in (ConnectionResetError(), ValueError()):
            report_unless_a_phone_left(loop, {"message": "second", "exception": error})
        unblocked.set()
    loop.close()
    assert [line.split()[-1] for line in written] == ["first", "ValueError"]


def test_a_mac_is_told_to_flush_its_drive(tmp_path):
    with opened(instance.sqlite_url(tmp_path / "file")) as engine, engine.connect() as connection:
        for pragma in ("fullfsync", "checkpoint_fullfsync"):
            assert connection.scalar(text(f"PRAGMA {pragma}")) == 1
