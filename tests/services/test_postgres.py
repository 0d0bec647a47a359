import os
import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import psycopg
import pytest

from larpapp.moves.transaction import run
from larpapp.store.database import opened
from larpapp.store.instance import database_url
from larpapp.store.opening import open_database
from tests.support import databases
from tests.support.old_data import save_as_first_release
from tests.support.processes import Stream, free_port, is_listening, phone_at, serving, until
from tests.support.seattle import Night


@pytest.fixture(autouse=True)
def require_a_server():
    assert databases.POSTGRES, "run these tests through .ci/postgres"


def workers_of(server):
    children = Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()
    return [
        int(pid) for pid in children if b"spawn_main" in Path(f"/proc/{pid}/cmdline").read_bytes()
    ]


@contextmanager
def paused(pid):
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def test_a_draw_between_phones_on_two_workers(demo, larpapp, tmp_path):
    night = Night(demo)
    with serving(demo.folder, "--workers", 2) as server:
        until(lambda: len(workers_of(server)) == 2)
        first, second = workers_of(server)
        # While one worker is paused the other takes every connection, and a stream stays with it.
        with paused(first):
            maras = Stream(phone_at(server.port, demo.sign_in_path("Mara Voss")))
            night.mara = phone_at(server.port, demo.sign_in_path("Mara Voss"))
        with paused(second):
            tomass = Stream(phone_at(server.port, demo.sign_in_path("Tomas Reyl")))
            night.tomas = phone_at(server.port, demo.sign_in_path("Tomas Reyl"))
        night.pair(night.mara, night.tomas)
        night.request(night.mara)
        assert tomass.hears("Show hand and shuffle")
        night.tomas.tap("Show hand and shuffle")
        assert maras.hears("Card 10")
        night.mara.tap("Card 1")
        assert tomass.hears("salt")

        larpapp("backup", tmp_path / "file", "--instance", demo.folder)
        assert "already using this database" in larpapp.refused(
            "restore", tmp_path / "file", "--instance", tmp_path / "elsewhere"
        )
        os.kill(first, signal.SIGKILL)
        until(lambda: len(set(workers_of(server)) - {first}) == 2)
        server.kill()
        until(lambda: not is_listening(server.port))


def test_a_move_waits_for_its_own_game_and_for_no_other(demo):
    seattle, ace = demo.seat("Mara Voss").game_id, demo.seat("Ines", "ace").game_id
    inside, release = threading.Event(), threading.Event()

    def next_night(move):
        move.game.night += 1
        return str(move.game.night)

    def slowly(move):
        inside.set()
        assert release.wait(60)
        return next_night(move)

    def make(action, game_id):
        with demo.app.app_context():
            return run(action, game_id=game_id)

    with ThreadPoolExecutor(2) as pool:
        slow = pool.submit(make, slowly, seattle)
        assert inside.wait(60)
        waiting = pool.submit(make, next_night, seattle)
        assert make(next_night, ace) == "2"
        assert not waiting.done()
        release.set()
        assert (slow.result(), waiting.result()) == ("2", "3")


def test_streams_catch_up_after_the_database_drops_its_connections(demo):
    with demo.serving() as port:
        stream = Stream(phone_at(port, demo.sign_in_path("Tomas Reyl")))
        demo.start()  # another app, so that only the database can wake the stream
        with psycopg.connect(demo.database) as connection:
            connection.execute(
                "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity "
                "WHERE datname = current_database() AND pid <> pg_backend_pid()"
            )
        night = Night(demo)
        night.pair(night.mara, night.tomas)
        assert stream.hears("Mara Voss")


def test_workers_that_start_together_upgrade_once_and_share_a_key(tmp_path):
    save_as_first_release(tmp_path / "old", url := databases.new_postgres())

    def start(number):
        with opened(database_url(tmp_path, url)) as engine:
            return open_database(engine, tmp_path / str(number))

    with ThreadPoolExecutor(3) as pool:
        assert len(set(pool.map(start, range(3)))) == 1
    assert len(list(tmp_path.glob("*/backups/before-upgrade-*"))) == 1


def test_games_move_to_sqlite_and_back(demo, larpapp, tmp_path, monkeypatch):
    def contents():
        return larpapp("links", "--json"), larpapp("export", "--game", "Winter Court").partition(
            '"entries"'
        )[2]

    monkeypatch.setenv("LARPAPP_INSTANCE", str(tmp_path / "other"))
    night = Night(demo)
    night.draw(night.mara, 8)
    before = contents()
    for url in ("", demo.database):
        larpapp("backup", tmp_path / "file")
        monkeypatch.setenv("LARPAPP_DATABASE_URL", url)
        said = larpapp("restore", tmp_path / "file")
        assert contents() == before
    assert "schema set_aside_" in said
    assert "before-restore" in said
    night.mara.tap("Done")


def test_a_server_that_is_not_there_is_one_sentence_without_the_password(
    larpapp, monkeypatch, tmp_path
):
    monkeypatch.setenv("LARPAPP_DATABASE_URL", f"postgres://me:hush@127.0.0.1:{free_port()}/larp")
    said = larpapp.refused("links", "--instance", tmp_path)
    assert "PostgreSQL cannot be reached" in said
    assert "hush" not in said
