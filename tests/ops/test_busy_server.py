"""What phones get from a server whose queue, or whose database, is held up."""

import socket
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, contextmanager, suppress

import httpx
import pytest

from bench.rig.history import add_history
from bench.rig.seeding import add_court
from larpapp.server import listen, stream, threads
from larpapp.store.database import db
from larpapp.store.instance import DATABASE_FILE
from tests.support.busy import held_up
from tests.support.kept_rows import write_from_outside
from tests.support.processes import Stream, phone_at, until


@pytest.fixture
def mara(demo, port):
    return phone_at(port, demo.sign_in_path("Mara Voss"))


def poll(phone, **more):
    return phone.client.get(phone.url, headers={"Larp-Have": "-"} | more).status_code


@contextmanager
def another_program_writing(site):
    with closing(sqlite3.connect(site.folder / DATABASE_FILE)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


def another_thread_moving(site):
    return site.app.extensions["gate"].lock


@pytest.mark.parametrize("writer", [another_program_writing, another_thread_moving])
def test_taps_that_wait_for_another_writer_hold_up_no_other_phone(demo, port, mara, writer):
    tomas, tap = phone_at(port, demo.sign_in_path("Tomas Reyl")), mara.fill("Pistol")
    with ThreadPoolExecutor(12) as pool:
        with writer(demo):
            waiting = [pool.submit(mara.send, tap) for _ in range(12)]
            assert wait(waiting, timeout=0.5).done == set()
            assert poll(tomas) == 200
            assert "Your pairing code" in Stream(tomas).first
            assert not any(each.done() for each in waiting)
        assert {each.result().status_code for each in waiting} == {200}
    assert mara.sees("Pick a card")


def test_a_tap_has_the_quick_thread_and_a_route_declared_slow_has_another(demo, port, mara):
    staff, names = phone_at(port, demo.sign_in_path("Odile")), []
    listeners = demo.app.extensions["gate"].listeners
    listeners.append(lambda _: names.append(threading.current_thread().name.split("_")[0]))
    mara.tap("Pistol")
    staff.open("scene").tap("Announce", text="Dawn is near.")
    assert names == ["quick", "slow"]


def test_pings_and_heartbeats_do_not_wait_for_the_queue(demo, port, mara, monkeypatch):
    monkeypatch.setattr(stream, "SECONDS_BETWEEN_HEARTBEATS", 0.05)
    request = mara.client.build_request("GET", f"/live/s/{mara.seat_id}/play")
    lines = mara.client.send(request, stream=True).iter_lines()
    assert next(lines) == "event: update"
    with held_up(port):
        demo.signed_in("Odile").open("scene").tap("Announce", text="Dawn is near.")
        ping = mara.client.get("/ping")
        assert (ping.status_code, ping.headers["Larp-Release"]) == (204, demo.app.config["RELEASE"])
        beats = (line for line in lines if line == "event: beat")
        assert len([next(beats) for _ in range(20)]) == 20
    assert any("Dawn is near." in line for line in lines)


def test_downloads_that_nobody_reads_hold_up_no_page_and_no_other_download(site, monkeypatch):
    monkeypatch.setattr(threads, "_CHUNK", 1000)
    with site.app.app_context():
        cast = add_court(2)
        add_history(cast, 200)
    odile = cast.staff[0]
    path, cookie = f"/s/{odile.seat_id}/log.json", f"larpapp_device={odile.cookie}"
    with site.serving() as port, ExitStack() as held:
        for _ in range(20):
            stalled = held.enter_context(socket.socket())
            stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
            stalled.connect(("127.0.0.1", port))
            stalled.sendall(f"GET {path} HTTP/1.1\r\nHost: a\r\nCookie: {cookie}\r\n\r\n".encode())
        client = phone_at(port).client
        assert client.get("/code").status_code == 200
        assert len(client.get(path, headers={"Cookie": cookie}).json()["entries"]) == 200


@pytest.mark.parametrize("said", [b"", b"GET /code HTTP/1.1\r\nHo"])
def test_a_silent_connection_is_closed_and_a_quiet_stream_is_not(demo, monkeypatch, said):
    monkeypatch.setattr(listen, "SECONDS_IDLE", 1)
    monkeypatch.setattr(stream, "SECONDS_BETWEEN_HEARTBEATS", 0.05)
    with demo.serving() as port:
        listening = Stream(phone_at(port, demo.sign_in_path("Mara Voss")))
        with socket.create_connection(("127.0.0.1", port), 30) as silent:
            silent.sendall(said)
            with suppress(ConnectionResetError):
                assert silent.recv(1) == b""
        demo.signed_in("Odile").open("scene").tap("Announce", text="Dawn is near.")
        assert listening.hears("Dawn is near.")


def test_a_stream_hears_another_program_while_a_long_request_has_the_rows(demo, port, mara):
    stream = Stream(mara)
    with demo.app.app_context():
        kept = demo.app.extensions["kept_rows"]
        until(lambda: kept.lend() or db.session.registry.has())
        write_from_outside(demo, "UPDATE seat SET status = 'suspended', version = version + 1")
        assert stream.hears("You are suspended")


def test_a_poll_whose_phone_has_given_up_is_not_worked_out(demo, port, mara, monkeypatch):
    asked, wsgi_app = [], demo.app.wsgi_app

    def noting(environ, start_response):
        asked.append(environ["PATH_INFO"])
        return wsgi_app(environ, start_response)

    monkeypatch.setattr(demo.app, "wsgi_app", noting)
    with held_up(port):
        with pytest.raises(httpx.TimeoutException):
            mara.client.get(f"/s/{mara.seat_id}/log", timeout=0.2)
        for _ in range(3):  # by which time the loop has heard it go
            mara.client.get("/ping")
    assert poll(mara) == 200
    assert asked == ["/hold", f"/s/{mara.seat_id}/play"]


def test_a_queued_stream_says_so_then_starts_or_is_turned_away(port, mara, monkeypatch):
    monkeypatch.setattr(stream, "SECONDS_BETWEEN_REASSURANCES", 0.05)
    stranger = phone_at(port)
    stranger.url = mara.url
    with held_up(port):
        own, strangers = Stream(mara), Stream(stranger)
    assert own.first == strangers.first == "event: queued\ndata: -\n"
    assert own.hears("Your pairing code")
    assert set(strangers.events) - {own.first} == {"event: bye\ndata: -\n"}
