"""What phones get from a server whose queue, or whose database, is held up."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import httpx
import pytest

from larpapp.server import stream
from larpapp.store.instance import DATABASE_FILE
from tests.support.busy import held_up
from tests.support.processes import Stream, phone_at, until


@pytest.fixture
def port(demo):
    with demo.serving() as taken:
        yield taken


@pytest.fixture
def mara(demo, port):
    return phone_at(port, demo.sign_in_path("Mara Voss"))


def poll(phone, **more):
    return phone.client.get(phone.url, headers={"Larp-Have": "-"} | more).status_code


def test_a_tap_that_waits_for_another_program_holds_up_no_other_phone(demo, port, mara):
    tomas, tap = phone_at(port, demo.sign_in_path("Tomas Reyl")), mara.fill("Pistol")
    lock = demo.app.extensions["gate"].lock
    with (
        closing(sqlite3.connect(demo.folder / DATABASE_FILE)) as other,
        ThreadPoolExecutor() as pool,
    ):
        other.execute("BEGIN IMMEDIATE")
        waiting = pool.submit(mara.send, tap)
        until(lock.locked)
        assert poll(tomas) == 200
        assert "Your pairing code" in Stream(tomas).first
        assert not waiting.done()
        other.rollback()
        assert waiting.result().status_code == 200
    assert mara.sees("Pick a card")


def test_a_phone_that_asks_again_is_told_that_its_first_poll_is_queued(demo, port, mara):
    def is_told_so():
        with suppress(httpx.TimeoutException):
            headers = {"Larp-Have": "-", "Larp-Again": "1"}
            return mara.client.get(mara.url, headers=headers, timeout=0.2).status_code == 429

    with ThreadPoolExecutor() as pool:
        with held_up(port):
            first = pool.submit(poll, mara)
            until(is_told_so)
            assert not first.done()
        assert first.result() == 200
    assert poll(mara, **{"Larp-Again": "1"}) == 200


def test_a_queued_stream_says_so_then_starts_or_is_turned_away(port, mara, monkeypatch):
    monkeypatch.setattr(stream, "SECONDS_BETWEEN_REASSURANCES", 0.05)
    stranger = phone_at(port)
    stranger.url = mara.url
    with held_up(port):
        own, strangers = Stream(mara), Stream(stranger)
    assert own.first == strangers.first == "event: queued\ndata: -\n"
    assert own.hears("Your pairing code")
    assert set(strangers.events) - {own.first} == {"event: bye\ndata: -\n"}
