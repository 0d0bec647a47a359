"""The host renames and deletes games, and replaces the host's link."""

import errno
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import Column, ForeignKey, Integer, MetaData, Table, inspect, select

from larpapp.moves import transaction
from larpapp.store import backups
from larpapp.store.database import db, opened
from larpapp.store.deleting import delete_with_dependants
from larpapp.store.instance import sqlite_url
from larpapp.web import forms

DELETE = "Back up and delete"


@pytest.fixture
def host(demo):
    return demo.signed_in("host")


def manage(host, name):
    return host.open("/host/").follow(f"Rename or delete {name}")


def delete(host, name):
    return manage(host, name).tap(DELETE, typed_name=name)


def test_a_renamed_game_keeps_its_phones_and_codes(night, host):
    mara, join_code = night.mara, night.site.seat("Odile").game.join_code
    page = manage(host, "Winter Court")
    assert "a game called The Last Zeppelin" in page.refused("Rename", name="the last zéppelin")
    assert "now called Winter Cóurt" in page.tap("Rename", name="Winter Cóurt").text
    assert mara.open("menu").sees("in Winter Cóurt")
    assert "Winter Cóurt" in night.site.phone().open(f"/join/{join_code}").html


def test_a_game_is_deleted_only_once_its_name_is_typed(demo, host):
    for typed in ("", "Winter", "The Last Zeppelin"):
        said = manage(host, "Winter Court").refused(DELETE, typed_name=typed)
        assert said == "Nothing was deleted; to delete this game, type its name, Winter Court."
    assert backups.before_deleting(demo.folder) == {}
    assert "The game is deleted" in host.tap(DELETE, typed_name="winter court").text


def test_deleting_a_game_in_play_leaves_nothing_of_it_and_all_of_the_other(night, host):
    site, ines = night.site, night.site.signed_in("Ines")
    night.ready_to_pick().tap("Call a Narrator")
    night.fight("Sister Ilse", "The Doorman")
    pick, table = night.mara.fill("Card 1"), ines.look().text
    delete(host, "Winter Court")
    assert night.mara.send(pick).status_code == 401
    assert night.mara.sees("its game may have been deleted")
    assert ines.look().text == table
    delete(host, "The Last Zeppelin")
    with site.app.app_context():
        counts = {
            t.name: len(db.session.execute(select(t)).all()) for t in db.metadata.sorted_tables
        }
    assert {name for name in counts if counts[name]} == {"site_value", "used_key", "sign_in"}
    assert counts["sign_in"] == 1
    assert host.sees("No games yet")
    host.tap("Create game", name="Winter Court")


def test_the_backup_is_named_is_never_thinned_and_brings_the_game_back(night, host, larpapp):
    folder = night.site.folder
    night.draw(night.mara, 7)
    log = night.export(file_format="csv")
    named = delete(host, "Winter Court").page.css_first(".urgent b").text()
    delete(host, "The Last Zeppelin")
    assert len(backups.before_deleting(folder)) == 2
    assert backups.automatic(folder) == []  # which are all that the server thins out
    night.site.close()
    larpapp("restore", folder / "backups" / named, "--instance", folder)
    night.site.restart()
    assert night.export(file_format="csv") == log


def test_without_a_backup_nothing_is_deleted(demo, host, monkeypatch):
    def write(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(backups, "write", write)
    said = manage(host, "Winter Court").refused(DELETE, typed_name="Winter Court")
    assert said.startswith("Nothing was deleted, as the backup failed")
    assert host.open("/host/").sees("Winter Court")


def test_a_resent_deletion_names_the_same_backup_and_back_is_no_error(demo, host):
    page = manage(host, "Winter Court").url
    tap = host.fill(DELETE, typed_name="Winter Court")
    for _ in range(2):
        host.send(tap)
        assert "The game is deleted" in host.text
    assert len(list((demo.folder / "backups").iterdir())) == 1
    assert host.open(page).status == 200
    assert "That game no longer exists" in host.text


def test_a_tap_that_was_waiting_for_the_deletion_is_told_of_it(night, host, monkeypatch):
    deletion = manage(host, "Winter Court").fill(DELETE, typed_name="Winter Court")
    tap = night.mara.fill("Pistol")

    def run_after_the_deletion(*arguments, **named):
        monkeypatch.setattr(forms, "run", transaction.run)
        with ThreadPoolExecutor() as other_thread:
            other_thread.submit(host.client.post, deletion.url, data=deletion.values).result(30)
        return transaction.run(*arguments, **named)

    monkeypatch.setattr(forms, "run", run_after_the_deletion)
    assert night.mara.send(tap).status_code == 404
    assert night.mara.notice == "That game no longer exists."


def test_every_table_of_a_games_leads_to_it_by_a_key_that_deleting_can_follow():
    def is_owned(table):
        required = (key for key in table.foreign_keys if not key.parent.nullable)
        return table.name == "game" or any(is_owned(key.column.table) for key in required)

    others = {table.name for table in db.metadata.tables.values() if not is_owned(table)}
    assert others == {"site_value", "used_key", "sign_in"}


def test_rows_are_found_in_tables_that_refer_to_themselves_and_to_each_other(tmp_path):
    metadata = MetaData()
    for name, required, optional in (
        ("game", [], []),
        ("box", ["game"], ["box", "offer"]),
        ("offer", ["box"], ["offer"]),
        ("note", [], ["box", "offer"]),
    ):
        keys = [
            Column(e, ForeignKey(f"{e}.id"), nullable=e in optional) for e in required + optional
        ]
        Table(name, metadata, Column("id", Integer, primary_key=True), *keys)
    game, box, offer, note = tables = metadata.tables.values()
    with opened(sqlite_url(tmp_path / "rows")) as engine, engine.begin() as connection:
        metadata.create_all(connection)
        for n in (10, 20):
            for statement in (
                game.insert().values(id=n),
                box.insert().values([{"id": n + more, "game": n, "box": n} for more in (0, 1)]),
                offer.insert().values(id=n, box=n + 1, offer=n),
                note.insert().values(id=n, offer=n),
                box.update().where(box.c.game == n).values(offer=n),
            ):
                connection.execute(statement)
        delete_with_dependants(connection, game, game.c.id == 10)
        left = [connection.scalars(select(table.c.id)).all() for table in tables]
        assert left == [[20], [20, 21], [20], [20]]
        assert not any(inspect(connection).get_indexes(table.name) for table in tables)
        assert connection.scalars(select(box.c.offer)).all() == [20, 20]


def test_replacing_the_hosts_link_takes_other_host_devices_out_of_their_seats(demo, host):
    host.tap("Create game", name="Real", leader="Rhea")
    lost, rhea = demo.signed_in("host").tap("Open as Storyteller"), demo.signed_in("Rhea")
    desk = lost.url
    host.open("/host/").tap("Replace it")
    assert [each.open(desk).status for each in (lost, rhea, host)] == [401, 200, 200]
    assert lost.open("/host/").status == 401


def test_signing_a_host_out_says_what_the_device_can_still_do(demo, host):
    other = demo.signed_in("host").tap("Create game", name="Real", leader="Rhea")
    host.tap("Open as Storyteller").open(f"people/{other.seat_id}").tap("Sign out")
    assert "can come back until the host’s link is replaced" in host.notice
    assert "still signed in as Rhea in Real" in host.open("/host/").tap("Sign out as host").text
