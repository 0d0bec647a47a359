"""What phones get from a server whose queue, or whose database, is held up."""

import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress

import httpx
import pytest

from larpapp.server import stream, turns
from larpapp.store.database import db
from larpapp.store.instance import DATABASE_FILE
from tests.support.busy import held_up
from tests.support.lasting import write_from_outside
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
def test_taps_that_wait_for_another_writer_hold_up_no_other_phone(
    demo, port, mara, writer, monkeypatch
):
    monkeypatch.setattr(turns, "LONGEST_TURN", 60)  # so a tap that kept its turn would be noticed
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


def test_a_tap_is_answered_on_the_loop_and_a_move_on_the_whole_cast_is_not(demo, port, mara):
    staff, on_loop = phone_at(port, demo.sign_in_path("Odile")), []

    def note(_versions):
        on_loop.append(asyncio._get_running_loop() is not None)

    demo.app.extensions["gate"].listeners.append(note)
    mara.tap("Pistol")
    staff.open("scene").tap("Announce", text="Dawn is near.")
    assert on_loop == [True, False]


def test_a_stream_hears_another_program_while_a_long_request_has_the_rows(demo, port, mara):
    stream = Stream(mara)
    with demo.app.app_context():
        lender = demo.app.extensions["lender"]
        until(lambda: lender.lend() or db.session.registry.has())
        write_from_outside(demo, "UPDATE seat SET status = 'suspended', version = version + 1")
        assert stream.hears("You are suspended")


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
