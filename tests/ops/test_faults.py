import socket
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event

from larpapp.server.starting import app_for_wsgi
from larpapp.store import locks
from larpapp.store.database import db
from larpapp.store.instance import DATABASE_FILE
from tests.support.old_data import save_as_first_release
from tests.support.phone import Phone
from tests.support.processes import LOOPBACK


def damage(file):
    whole = file.read_bytes()
    file.write_bytes(whole[:4096] + b"\xff" * (len(whole) - 4096))


def make_newer(file):
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (damage, "is damaged"),
        (lambda file: file.write_text("x" * 999), "is damaged"),
        (make_newer, "newer larpapp"),
    ],
)
def test_unusable_data_gets_one_sentence_and_is_left_alone(
    site, larpapp, monkeypatch, spoil, cause
):
    site.close()
    spoil(file := site.folder / DATABASE_FILE)
    before = file.read_bytes()
    for command in (["serve", *LOOPBACK], ["links"], ["export"], ["doctor"]):
        assert cause in larpapp.refused(*command, "--instance", site.folder)
    monkeypatch.setenv("LARPAPP_INSTANCE", str(site.folder))
    reply = Phone.on(app_for_wsgi()).get("/")
    assert (reply.status_code, cause in reply.text) == (500, True)
    assert file.read_bytes() == before


def test_phones_are_told_of_damage_that_happens_while_serving(demo):
    mara = demo.signed_in("Mara Voss")
    demo.close()
    damage(demo.folder / DATABASE_FILE)
    assert mara.sees("The database is damaged")
    assert mara.status == 500


def test_a_full_disk_refuses_a_tap_which_lands_once_there_is_room(site):
    def allow_no_growth(connection, _record):
        connection.execute("PRAGMA max_page_count=1")

    host = site.signed_in("host")
    with site.app.app_context():
        engine = db.engine
    event.listen(engine, "connect", allow_no_growth)
    engine.dispose()
    for number in range(200):
        tap = host.open("/host/").fill("Create game", name=f"Game {number} " + "x" * 50)
        if (reply := host.send(tap)).status_code != 200:
            break
    assert (reply.status_code, "disk is full" in host.notice) == (507, True)
    assert not host.sees(f"Game {number} ")
    event.remove(engine, "connect", allow_no_growth)
    engine.dispose()
    assert host.send(tap).status_code == 200
    assert host.open("/host/").text.count(f"Game {number} ") == 1


def test_a_mistyped_folder_is_not_made(larpapp, tmp_path):
    typo = tmp_path / "tpyo"
    for command in (["links"], ["export"], ["backup", tmp_path / "file"]):
        assert "no larpapp data" in larpapp.refused(*command, "--instance", typo)
    assert "There is none" in larpapp("doctor", "--instance", typo)
    assert not typo.exists()


def test_a_command_does_not_upgrade_the_tables_under_an_older_server(larpapp, tmp_path):
    save_as_first_release(old := tmp_path / "old")
    with locks.claiming(old, ""):
        assert "restart the server" in larpapp.refused("links", "--instance", old)


def test_serve_names_what_stops_it(larpapp, tmp_path, monkeypatch):
    def refusal(*more):
        return larpapp.refused("serve", *LOOPBACK, "--instance", tmp_path / "data", *more)

    (file := tmp_path / "file").write_text("text")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "already in use" in refusal("--port", taken.getsockname()[1])
    assert "it is a file" in refusal("--instance", file)
    assert "both --cert and --key" in refusal("--cert", file)
    assert "not a PEM certificate" in refusal("--cert", file, "--key", file)
    assert "gone.pem" in refusal("--cert", file, "--key", tmp_path / "gone.pem")
    assert "needs PostgreSQL" in refusal("--workers", 2)
    monkeypatch.setenv("LARPAPP_DATABASE_URL", "mysql://me:hush@127.0.0.1/larp")
    assert "must look like postgresql://" in refusal()
    assert not (tmp_path / "data").exists()


def test_even_an_unforeseen_error_is_one_line(site, larpapp, monkeypatch):
    monkeypatch.setattr("larpapp.store.seats.all_games", lambda: 1 / 0)
    status, _, errors = larpapp.run("links", "--instance", site.folder)
    assert (status, errors.count("\n"), "ZeroDivisionError" in errors) == (1, 1, True)
